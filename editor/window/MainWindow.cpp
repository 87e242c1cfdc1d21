#include "editor/window/MainWindow.h"

#include "editor/change/ChangePanel.h"
#include "editor/day/DayPanel.h"
#include "editor/files/FileDrops.h"
#include "editor/preview/PreviewPanel.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/report/ReportPanel.h"
#include "editor/table/TablePanel.h"
#include "editor/text/TextPanel.h"
#include "editor/weather/WeatherPanel.h"
#include "editor/window/Dock.h"
#include "editor/window/Menus.h"
#include "editor/window/WindowParts.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

namespace welkin {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

} // namespace

MainWindow::MainWindow(RenderThread& renderThread, Timeline::Clock clock)
    : m_session(FileCommands::sample()), m_timeline(m_session, std::move(clock)), m_files(m_session, this) {
    auto* preview = new PreviewPanel(m_session, m_timeline, renderThread);
    auto* weather = new WeatherPanel(m_session);
    auto* report = new ReportPanel(m_session);
    auto* change = new ChangePanel(m_session, m_timeline);
    auto* text = new TextPanel(m_session);

    setCentralWidget(preview);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* weatherDock = new Dock("weather", tr("Weather"), weather, *this, Qt::RightDockWidgetArea);
    auto* reportDock = new Dock("report", tr("Report"), report, *this, Qt::RightDockWidgetArea);
    auto* changeDock = new Dock("change", tr("Change"), change, *this, Qt::RightDockWidgetArea);
    auto* dayDock = new Dock("day", tr("Day"), new DayPanel(m_session, m_timeline), *this, Qt::RightDockWidgetArea);
    auto* tableDock =
        new Dock("table", tr("Table"), new TablePanel(m_session, m_timeline), *this, Qt::RightDockWidgetArea);
    auto* textDock = new Dock("text", tr("Text"), text, *this, Qt::BottomDockWidgetArea);
    auto* problemsDock =
        new Dock("problems", tr("Problems"), new ProblemsPanel(m_session), *this, Qt::BottomDockWidgetArea);
    for (Dock* dock : {reportDock, changeDock, dayDock, tableDock}) tabifyDockWidget(weatherDock, dock);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    resizeDocks({weatherDock, textDock, problemsDock}, {430, 640, 360}, Qt::Horizontal);
    resizeDocks({textDock}, {height() * 3 / 10}, Qt::Vertical);
    auto* drops = new FileDrops(this);
    const WindowParts parts{*this, renderThread, *preview, *weatherDock, *textDock};
    addQaDocks(parts);
    addLiveDocks(parts);
    addScriptDock(parts);
    weatherDock->raise();
    textDock->raise();
    Menus::build(*this, *preview, *text);

    connect(report, &ReportPanel::fieldPicked, weather, [=](Field field) {
        Dock::bringForward(weather);
        weather->pointOutField(field);
    });
    connect(report, &ReportPanel::layerPicked, weather, [=](const CloudLayer& layer) {
        Dock::bringForward(weather);
        weather->pointOutLayer(layer);
    });
    const auto sayCopied = [=] { preview->say(tr("Copied.")); };
    connect(report, &ReportPanel::copied, this, sayCopied);
    connect(change, &ChangePanel::copied, this, sayCopied);
    connect(&m_session, &Session::replaced, this, [=, this] {
        const bool hasClock = pickObject(m_session.project().objects, ambient::Object::Type::DayClock).has_value();
        (m_session.document().hasSky() ? weatherDock : hasClock ? dayDock : tableDock)->raise();
    });
    connect(drops, &FileDrops::dropped, &m_files, &FileCommands::open);
    drops->watchPanels();
    connect(changeDock, &QDockWidget::visibilityChanged, change, &ChangePanel::setInSight);
    connect(&m_session, &Session::pointedAt, text, [=] { Dock::bringForward(text); });
    connect(&m_session, &Session::changed, this, &MainWindow::refreshTitle);
    for (QWidget* skyPanel : std::initializer_list<QWidget*>{weather, report, change})
        connect(&m_session, &Session::changed, skyPanel,
                [this, skyPanel] { skyPanel->setEnabled(m_session.document().hasSky()); });

    const QSettings settings;
    restoreGeometry(settings.value(geometryKey).toByteArray());
    restoreState(settings.value(layoutKey).toByteArray());
    refreshTitle();
    preview->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the session, so they have to go first.
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::refreshTitle() {
    const Document& document = m_session.document();
    QString name = document.path().isEmpty() ? tr("Untitled") : QFileInfo(document.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(!document.modifiedFiles().empty());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.mayDiscard()) return event->ignore();
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
}

} // namespace welkin
