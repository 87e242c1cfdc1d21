#include "editor/shell/window/Menus.h"

#include "editor/panels/looks/LooksPanel.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/panels/qa/find/FindPanel.h"
#include "editor/panels/qa/moments/BookmarksPanel.h"
#include "editor/panels/qa/moments/MomentCommands.h"
#include "editor/panels/realday/RealDayDialog.h"
#include "editor/panels/sky/keys/KeyActions.h"
#include "editor/panels/text/TextPanel.h"
#include "editor/shell/files/NewMenu.h"
#include "editor/shell/files/RecentFiles.h"
#include "editor/shell/help/Manual.h"
#include "editor/shell/help/ManualWindow.h"
#include "editor/shell/help/SystemInformationBox.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/shell/window/ContextHelp.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/DocumentTabs.h"
#include "editor/shell/window/MainWindow.h"
#include "editor/shell/window/PreferenceMenus.h"
#include "editor/shell/window/Workspaces.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/maszyna/keys/KeyEdit.h"

#include <QActionGroup>
#include <QCoreApplication>

namespace welkin {

Menus::Menus(MainWindow& window, const Services& services, const Panels& panels)
    : m_window(window), m_services(services), m_panels(panels), m_file(addMenu(tr("&File"))),
      m_edit(addMenu(tr("&Edit"))), m_view(addMenu(tr("&View"))), m_tools(addMenu(tr("&Tools"))),
      m_help(addMenu(tr("&Help"))), m_dockAreaActions(new QActionGroup(this)) {
    m_dockAreaActions->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    connect(&window, &MainWindow::pageTurned, this,
            [this] { m_dockAreaActions->setDisabled(m_window.isAtStartPage()); });
    fillFileMenu();
    fillEditMenu();
    fillViewMenu();
    fillToolsMenu();
    fillHelpMenu();
    forDockArea(m_edit->menuAction());
}

QAction* Menus::forDockArea(QAction* action) {
    return m_dockAreaActions->addAction(action);
}

QAction* Menus::forSceneries(QAction* action) {
    const auto refresh = [this, action] {
        action->setVisible(m_window.isAtStartPage() || scenery::takesKeys(m_services.session.document()));
    };
    connect(&m_services.session, &Session::replaced, this, refresh);
    connect(&m_window, &MainWindow::pageTurned, this, refresh);
    refresh();
    return action;
}

void Menus::fillFileMenu() {
    FileCommands* files = &m_services.files;
    auto* create = new NewMenu(*files, m_file);
    create->actions().front()->setShortcut(QKeySequence::New);
    m_file->addMenu(create);
    m_file->addAction(tr("&Open…"), QKeySequence::Open, files, &FileCommands::chooseAndOpen);
    m_file->addAction(tr("Open a &Folder…"), files, &FileCommands::chooseFolderAndOpen);
    auto* recent = new RecentFiles(m_file);
    connect(recent, &RecentFiles::picked, files, &FileCommands::open);
    m_file->addMenu(recent);
    QMenu* sampleMenu = m_file->addMenu(tr("Open a Sa&mple"));
    for (const Sample& each : samples())
        sampleMenu->addAction(formatOf(each.name)->displayName(), files,
                              [files, name = each.name] { files->openSample(name); });
    m_file->addSeparator();
    forDockArea(m_file->addAction(tr("&Save"), QKeySequence::Save, files, &FileCommands::save));
    forDockArea(m_file->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, files, &FileCommands::saveAs));
    m_file->addAction(tr("Save A&ll"), files, &FileCommands::saveAll);
    addExportMenu();
    forDockArea(m_file->addMenu(makeEncodingMenu()));
    forSceneries(m_file->addAction(tr("The &Game's Scenery Folder…"), files, &FileCommands::chooseGameFolder));
    m_file->addSeparator();
    forDockArea(m_file->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, files,
                                  [this, files] { files->close(m_services.session.current().id); }));
    m_file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close);
}

void Menus::addExportMenu() {
    QMenu* menu = m_file->addMenu(tr("&Export"));
    forDockArea(menu->menuAction());
    MomentCommands* moments = &m_services.moments;
    forDockArea(menu->addAction(tr("&Save the Picture…"), Qt::CTRL | Qt::Key_P, moments, &MomentCommands::savePicture));
    forDockArea(menu->addAction(tr("&Export a Still or a Moving Picture…"), Qt::CTRL | Qt::Key_E, moments,
                                &MomentCommands::exportPictures));
    forDockArea(
        menu->addAction(tr("Contact S&heet…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, moments, &MomentCommands::drawSheet));
}

/// It only changes how bytes are shown and typed. None is ever converted.
QMenu* Menus::makeEncodingMenu() {
    auto* menu = new QMenu(tr("Read Text As"), this);
    Session* session = &m_services.session;
    const TextPanel* text = m_panels.text;
    for (const Encoding encoding : encodings) {
        QAction* action =
            menu->addAction(encodingName(encoding), session, [=] { session->setEncoding(text->file(), encoding); });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [=] { action->setChecked(session->document().sources()[text->file()].encoding == encoding); });
    }
    return menu;
}

void Menus::fillEditMenu() {
    Session* session = &m_services.session;
    QAction* undo = m_edit->addAction({}, QKeySequence::Undo, session, &Session::undo);
    QAction* redo = m_edit->addAction({}, session, &Session::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto refresh = [=] {
        const QUndoStack& history = session->history();
        undo->setEnabled(history.canUndo());
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(menuText(history.undoText())) : tr("&Undo"));
        redo->setEnabled(history.canRedo());
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(menuText(history.redoText())) : tr("&Redo"));
    };
    for (const auto signal : {&Session::changed, &Session::textChanged}) connect(session, signal, this, refresh);
    refresh();
    m_edit->addSeparator();
    m_edit->addActions(m_panels.looks->actions());
    QMenu* keys = m_edit->addMenu(tr("Weather &Keys"));
    keys->addActions((new KeyActions(*session, m_services.playback, this))->forMenu());
    forSceneries(keys->menuAction());
    m_edit->addSeparator();
    TextPanel* text = m_panels.text;
    m_edit->addAction(tr("&Find…"), QKeySequence::Find, text, [text] {
        Dock::bringForward(text);
        text->startFinding();
    });
    m_edit->addAction(tr("Find &Next"), QKeySequence::FindNext, text, &TextPanel::findNext);
}

void Menus::fillViewMenu() {
    DockArea* dockArea = &m_window.dockArea();
    DocumentTabs* tabs = &m_window.tabs();
    m_view->addActions(m_window.workspaces().choices());
    m_view->addSeparator();
    for (QAction* each : m_services.preview.viewActions()) m_view->addAction(forDockArea(each));
    m_view->addSeparator();

    QMenu* go = m_view->addMenu(tr("&Go To"));
    go->addAction(tr("&Start Page"), Qt::ALT | Qt::Key_Home, &m_window, &MainWindow::showStartPage);
    go->addAction(tr("&Next Tab"), Qt::CTRL | Qt::Key_Tab, tabs, [tabs] { tabs->step(1); });
    go->addAction(tr("&Previous Tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, tabs, [tabs] { tabs->step(-1); });
    forDockArea(go->addAction(tr("N&ext Panel"), Qt::Key_F4, dockArea, [dockArea] { dockArea->moveFocus(1); }));
    forDockArea(go->addAction(tr("P&revious Panel"), Qt::SHIFT | Qt::Key_F4, dockArea,
                              [dockArea] { dockArea->moveFocus(-1); }));

    QMenu* panels = m_view->addMenu(tr("Pa&nels"));
    forDockArea(panels->menuAction());
    auto* others = new QMenu(tr("Other Panels"), panels);
    connect(panels, &QMenu::aboutToShow, this, [=, this] { fillPanelsMenu(*panels, *others); });
    forDockArea(m_view->addAction(tr("&Reset the Layout"), &m_window.workspaces(), &Workspaces::resetLayout));
    m_view->addSeparator();
    addPreferenceMenus(*m_view, m_window);
}

void Menus::fillPanelsMenu(QMenu& menu, QMenu& others) {
    const Situation situation = Situation::of(m_window.workspaces().current(), m_services.session.current());
    QList<Dock*> docks = m_window.dockArea().docks();
    std::ranges::sort(docks, [](const Dock* one, const Dock* other) {
        return one->windowTitle().localeAwareCompare(other->windowTitle()) < 0;
    });
    menu.clear();
    others.clear();
    for (const Dock* dock : docks) {
        const bool belongs = dock->info().applies(situation) || !dock->isHidden();
        (belongs ? menu : others).addAction(dock->toggleViewAction());
    }
    menu.addSeparator();
    menu.addMenu(&others);
}

void Menus::fillToolsMenu() {
    MomentCommands* moments = &m_services.moments;
    const auto shifted = [](Qt::Key key) { return QKeySequence(Qt::CTRL | Qt::SHIFT | key); };
    const auto addPanel = [this](const QString& name, const QKeySequence& keys, QWidget* panel) {
        forDockArea(m_tools->addAction(name, keys, panel, [panel] {
            Dock::bringForward(panel);
            panel->setFocus();
        }));
    };
    addPanel(tr("&Find Weather…"), shifted(Qt::Key_F), m_panels.find);
    forSceneries(forDockArea(m_tools->addAction(tr("A Real &Day from Reports…"), shifted(Qt::Key_R), this, [this] {
        RealDayDialog::openOver(&m_window, m_services.session, m_services.playback, m_services.renderThread);
    })));
    m_tools->addSeparator();
    addPanel(tr("&Bookmark the Moment…"), Qt::CTRL | Qt::Key_B, m_panels.bookmarks);
    forDockArea(m_tools->addAction(tr("&Copy the Moment"), shifted(Qt::Key_C), moments, &MomentCommands::copy));
    // A Moment needs no file.
    m_tools->addAction(tr("&Paste a Moment"), shifted(Qt::Key_V), moments, &MomentCommands::paste);
    m_tools->addAction(tr("&Open a Picture's Moment…"), shifted(Qt::Key_O), moments,
                       &MomentCommands::choosePictureAndOpen);
    m_tools->addSeparator();
    for (QAction* each : m_panels.problems->actions()) m_tools->addAction(forDockArea(each));
}

void Menus::fillHelpMenu() {
    m_search = m_help->addAction(tr("&Search for a Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                                 [this] { searchCommands(m_window, *this); });
    m_search->setIcon(theme::icon("search", theme::dim));
    m_search->setIconVisibleInMenu(false);
    m_search->setToolTip(plainTip(tr("Search for a command, a value, a file or a topic (%1)")
                                      .arg(m_search->shortcut().toString(QKeySequence::NativeText))));
    m_help->addSeparator();
    m_help->addAction(tr("Help with This &Panel"), Qt::Key_F1, this,
                      [this] { ManualWindow::open(m_window, currentTopic(m_window, m_services.preview)); });
    m_help->addAction(tr("&Manual"), this, [this] { ManualWindow::open(m_window, manual::contents); });
    m_help->addAction(tr("&Keyboard Shortcuts"), this, [this] { ManualWindow::open(m_window, "window.md#keys"); });
    m_help->addSeparator();
    m_help->addAction(tr("&Copy System Information"), this, [this] { new SystemInformationBox(&m_window); });
    m_help->addAction(tr("&About Welkin"), this, [this] {
        QMessageBox::about(&m_window, tr("About Welkin"),
                           tr("Welkin %1, a studio for a game's sky.\n\nIt uses QScintilla, which puts this program "
                              "under the GNU GPL, version 3.\n"
                              "The stars are those of the Bright Star Catalogue.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace welkin
