#include "editor/core/Session.h"
#include "editor/panels/qa/find/FindPanel.h"
#include "editor/panels/qa/moments/BookmarksPanel.h"
#include "editor/panels/qa/moments/MomentCommands.h"
#include "editor/shell/files/FileDrops.h"
#include "editor/shell/start/StartPage.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/MainWindow.h"
#include "editor/shell/window/Menus.h"
#include "editor/shell/window/WindowParts.h"

#include <QCoreApplication>
#include <QMenu>
#include <QShortcut>

namespace welkin {
namespace {

class QaDocks {
    Q_DECLARE_TR_FUNCTIONS(QaDocks)

public:
    static void add(const WindowParts& parts) {
        auto* commands =
            new MomentCommands(parts.session, parts.playback, parts.preview, parts.renderThread, &parts.dockArea);
        auto* find = new FindPanel(parts.session, parts.playback, *commands);
        Dock* findDock = parts.dockArea.add("find", tr("Find"), find);
        auto* bookmarks = new BookmarksPanel(parts.session, parts.playback, parts.preview, *commands);
        parts.dockArea.add("bookmarks", tr("Bookmarks"), bookmarks);
        QObject::connect(findDock, &Dock::visibilityChanged, find, &FindPanel::setInSight);
        QObject::connect(&parts.window.files(), &FileCommands::pictureWanted, commands, &MomentCommands::openPicture);
        QObject::connect(commands, &MomentCommands::recalling, &parts.window, &MainWindow::showDockArea);
        // On the start page there is nothing else to paste into.
        new QShortcut(QKeySequence::Paste, parts.window.findChild<StartPage*>(), commands, &MomentCommands::paste);
        QObject::connect(&parts.drops, &FileDrops::droppedPicture, &parts.session, &Session::pictureOffered);

        QMenu* menu = &parts.menus.tools();
        const auto shifted = [](Qt::Key key) { return QKeySequence(Qt::CTRL | Qt::SHIFT | key); };
        const auto addPanel = [menu](const QString& name, const QKeySequence& keys, QWidget* panel) {
            menu->addAction(name, keys, panel, [panel] {
                Dock::bringForward(panel);
                panel->setFocus();
            });
        };
        addPanel(tr("&Find Weather…"), shifted(Qt::Key_F), find);
        menu->addSeparator();
        addPanel(tr("&Bookmark the Moment…"), Qt::CTRL | Qt::Key_B, bookmarks);
        menu->addAction(tr("&Copy the Moment"), shifted(Qt::Key_C), commands, &MomentCommands::copy);
        const QAction* paste =
            menu->addAction(tr("&Paste a Moment"), shifted(Qt::Key_V), commands, &MomentCommands::paste);
        const QAction* open = menu->addAction(tr("&Open a Picture's Moment…"), shifted(Qt::Key_O), commands,
                                              &MomentCommands::choosePictureAndOpen);
        menu->addSeparator();
        menu->addAction(tr("&Save the Picture…"), Qt::CTRL | Qt::Key_P, commands, &MomentCommands::savePicture);
        menu->addAction(tr("&Export a Still or a Sequence…"), Qt::CTRL | Qt::Key_E, commands,
                        &MomentCommands::exportPictures);
        menu->addAction(tr("Contact S&heet…"), shifted(Qt::Key_E), commands, &MomentCommands::drawSheet);
        menu->addSeparator();
        menu->addActions(parts.dockArea.dock("problems")->widget()->actions());
        // A Moment needs no file.
        for (QAction* action : menu->actions())
            if (action != paste && action != open) parts.menus.forDockArea(action);
    }
};

} // namespace

void addQaDocks(const WindowParts& parts) {
    QaDocks::add(parts);
}

} // namespace welkin
