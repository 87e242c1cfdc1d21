#include "editor/files/FileDrops.h"
#include "editor/find/FindPanel.h"
#include "editor/moments/BookmarksPanel.h"
#include "editor/moments/MomentCommands.h"
#include "editor/window/Dock.h"
#include "editor/window/MainWindow.h"
#include "editor/window/WindowParts.h"

#include <QMenuBar>

namespace welkin {
namespace {

class QaDocks {
    Q_DECLARE_TR_FUNCTIONS(QaDocks)

public:
    static void add(const WindowParts& parts) {
        MainWindow& window = parts.window;
        auto* commands =
            new MomentCommands(window.session(), window.timeline(), parts.preview, parts.renderThread, &window);
        auto* find = new FindPanel(window.session(), window.timeline());
        auto* findDock = new Dock("find", tr("Find"), find, window, Qt::BottomDockWidgetArea);
        auto* problems = window.findChild<Dock*>(QStringLiteral("problems"));
        window.tabifyDockWidget(problems, findDock);
        auto* bookmarks = new BookmarksPanel(window.session(), window.timeline(), parts.preview, *commands);
        window.tabifyDockWidget(findDock,
                                new Dock("bookmarks", tr("Bookmarks"), bookmarks, window, Qt::BottomDockWidgetArea));
        problems->raise();
        QObject::connect(findDock, &Dock::visibilityChanged, find, &FindPanel::setInSight);
        const auto* drops = window.findChild<FileDrops*>();
        QObject::connect(drops, &FileDrops::droppedMoment, commands, &MomentCommands::openPicture);
        QObject::connect(drops, &FileDrops::droppedPicture, &window.session(), &Session::pictureOffered);

        QMenu* menu = window.menuBar()->addMenu(tr("&Tools"));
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
        menu->addAction(tr("&Paste a Moment"), shifted(Qt::Key_V), commands, &MomentCommands::paste);
        menu->addAction(tr("&Open a Picture's Moment…"), shifted(Qt::Key_O), commands,
                        &MomentCommands::choosePictureAndOpen);
        menu->addSeparator();
        menu->addAction(tr("&Save the Picture…"), Qt::CTRL | Qt::Key_P, commands, &MomentCommands::savePicture);
        menu->addAction(tr("&Export a Still or a Sequence…"), Qt::CTRL | Qt::Key_E, commands,
                        &MomentCommands::exportPictures);
        menu->addAction(tr("Contact S&heet…"), shifted(Qt::Key_E), commands, &MomentCommands::drawSheet);
        menu->addSeparator();
        menu->addActions(problems->widget()->actions());
    }
};

} // namespace

void addQaDocks(const WindowParts& parts) {
    QaDocks::add(parts);
}

} // namespace welkin
