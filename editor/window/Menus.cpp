#include "editor/window/Menus.h"

#include "editor/files/RecentFiles.h"
#include "editor/preview/PreviewPanel.h"
#include "editor/text/TextPanel.h"
#include "editor/widgets/Plain.h"
#include "editor/window/Dock.h"
#include "editor/window/MainWindow.h"
#include "editor/window/Workspaces.h"

#include <QDir>
#include <QMenuBar>

namespace welkin {

void Menus::build(MainWindow& window, PreviewPanel& preview, TextPanel& text, Workspaces& workspaces) {
    QMenuBar* bar = window.menuBar();
    // The menus that groups of panels have added come after these.
    const auto addMenu = [bar, others = bar->actions().value(0)](const QString& title) -> QMenu& {
        return *bar->insertMenu(others, new QMenu(title, bar))->menu();
    };
    fillFileMenu(addMenu(tr("&File")), window, text);
    fillEditMenu(addMenu(tr("&Edit")), window, text);
    fillViewMenu(addMenu(tr("&View")), window, preview, workspaces);
    bar->addMenu(tr("&Help"))->addAction(tr("&About Welkin"), &window, [&window] {
        QMessageBox::about(&window, tr("About Welkin"),
                           tr("Welkin %1, a studio for a game's sky.\n\nIt uses QScintilla, which puts this program "
                              "under the GNU GPL, version 3.\n"
                              "The stars are those of the Bright Star Catalogue.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void Menus::fillFileMenu(QMenu& menu, MainWindow& window, TextPanel& text) {
    FileCommands* files = &window.files();
    QMenu* create = menu.addMenu(tr("&New"));
    for (const Format& format : formats())
        create->addAction(format.displayName(), files, [files, &format] { files->createNew(format); });
    create->actions().front()->setShortcut(QKeySequence::New);
    menu.addAction(tr("&Open…"), QKeySequence::Open, files, &FileCommands::chooseAndOpen);
    auto* recent = new RecentFiles(&menu);
    QObject::connect(recent, &RecentFiles::picked, files, &FileCommands::open);
    menu.addMenu(recent);
    QMenu* samples = menu.addMenu(tr("Open a Sa&mple"));
    for (const QString& name : QDir(QStringLiteral(":/samples")).entryList(QDir::Files, QDir::Name | QDir::Reversed))
        samples->addAction(formatOf(name)->displayName(), files, [files, name] { files->openSample(name); });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, files, &FileCommands::save);
    menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, files, &FileCommands::saveAs);

    // It only changes how bytes are shown and typed. None is ever converted.
    QMenu* readAs = menu.addMenu(tr("Read Text As"));
    Session* session = &window.session();
    for (const Encoding encoding : encodings) {
        QAction* action = readAs->addAction(encodingName(encoding), session,
                                            [=, &text] { session->setEncoding(text.file(), encoding); });
        action->setCheckable(true);
        QObject::connect(readAs, &QMenu::aboutToShow, action, [=, &text] {
            action->setChecked(session->document().sources()[text.file()].encoding == encoding);
        });
    }
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void Menus::fillEditMenu(QMenu& menu, MainWindow& window, TextPanel& text) {
    Session* session = &window.session();
    QAction* undo = menu.addAction({}, QKeySequence::Undo, session, &Session::undo);
    QAction* redo = menu.addAction({}, session, &Session::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto refresh = [=] {
        const QUndoStack& history = session->history();
        undo->setEnabled(history.canUndo());
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(history.undoText()) : tr("&Undo"));
        redo->setEnabled(history.canRedo());
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(history.redoText()) : tr("&Redo"));
    };
    QObject::connect(session, &Session::changed, &menu, refresh);
    refresh();
    menu.addSeparator();
    menu.addAction(tr("&Find…"), QKeySequence::Find, &text, [&text] {
        Dock::bringForward(&text);
        text.startFinding();
    });
    menu.addAction(tr("Find &Next"), QKeySequence::FindNext, &text, &TextPanel::findNext);
}

void Menus::fillViewMenu(QMenu& menu, MainWindow& window, PreviewPanel& preview, Workspaces& workspaces) {
    menu.addActions(workspaces.choices());
    menu.addSeparator();
    menu.addActions(preview.viewActions());
    menu.addSeparator();
    QMenu* panels = menu.addMenu(tr("&Panels"));
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) panels->addAction(dock->toggleViewAction());
    menu.addAction(tr("Reset the &Layout"), &window, [&window, &workspaces, initial = window.saveState()] {
        window.restoreState(initial);
        workspaces.forgetClosed();
    });
}

} // namespace welkin
