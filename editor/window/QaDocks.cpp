#include "editor/files/FileDrops.h"
#include "editor/find/FindPanel.h"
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
        problems->raise();
        QObject::connect(findDock, &Dock::visibilityChanged, find, &FindPanel::setInSight);
        QObject::connect(window.findChild<FileDrops*>(), &FileDrops::droppedMoment, commands,
                         &MomentCommands::openPicture);

        QMenu* menu = window.menuBar()->addMenu(tr("&Tools"));
        const auto shifted = [](Qt::Key key) { return QKeySequence(Qt::CTRL | Qt::SHIFT | key); };
        menu->addAction(tr("&Find Weather…"), shifted(Qt::Key_F), find, [find] {
            Dock::bringForward(find);
            find->setFocus();
        });
        menu->addSeparator();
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
