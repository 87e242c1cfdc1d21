#include "editor/change/ChangePanel.h"
#include "editor/day/DayPanel.h"
#include "editor/effects/EffectsPanel.h"
#include "editor/live/LiveSession.h"
#include "editor/presets/PresetsPanel.h"
#include "editor/preview/PreviewPanel.h"
#include "editor/report/ReportPanel.h"
#include "editor/table/TablePanel.h"
#include "editor/village/VillagePanel.h"
#include "editor/weather/WeatherPanel.h"
#include "editor/window/Dock.h"
#include "editor/window/MainWindow.h"
#include "editor/window/WindowParts.h"

#include <QAction>

namespace welkin {
namespace {

Dock* addSideDock(const WindowParts& parts, const char* name, const QString& title, QWidget* panel) {
    auto* dock = new Dock(name, title, panel, parts.window, Qt::RightDockWidgetArea);
    parts.window.tabifyDockWidget(&parts.side, dock);
    return dock;
}

void addSkyDocks(const WindowParts& parts) {
    Session& session = parts.window.session();
    auto* weather = static_cast<WeatherPanel*>(parts.side.widget());
    auto* report = new ReportPanel(session);
    auto* change = new ChangePanel(session, parts.window.timeline());
    addSideDock(parts, "report", MainWindow::tr("Report"), report);
    QObject::connect(addSideDock(parts, "change", MainWindow::tr("Change"), change), &QDockWidget::visibilityChanged,
                     change, &ChangePanel::setInSight);
    QObject::connect(report, &ReportPanel::fieldPicked, weather, [=](Field field) {
        Dock::bringForward(weather);
        weather->pointOutField(field);
    });
    QObject::connect(report, &ReportPanel::layerPicked, weather, [=](const CloudLayer& layer) {
        Dock::bringForward(weather);
        weather->pointOutLayer(layer);
    });
    const auto sayCopied = [preview = &parts.preview] { preview->say(MainWindow::tr("Copied.")); };
    QObject::connect(report, &ReportPanel::copied, &parts.preview, sayCopied);
    QObject::connect(change, &ChangePanel::copied, &parts.preview, sayCopied);
    for (QWidget* panel : std::initializer_list<QWidget*>{weather, report, change})
        QObject::connect(&session, &Session::changed, panel,
                         [&session, panel] { panel->setEnabled(session.document().hasSky()); });
}

void addPresetsDock(const WindowParts& parts) {
    auto* presets = new PresetsPanel(parts.window.session(), parts.window.timeline(), parts.renderThread);
    addSideDock(parts, "presets", MainWindow::tr("Presets"), presets);
    presets->setLiveUsers([window = &parts.window](const std::string& preset) {
        return window->findChild<LiveSession*>()->scopesUsing(preset);
    });
    QObject::connect(presets, &PresetsPanel::lookWanted, &parts.side,
                     [weather = parts.side.widget()] { Dock::bringForward(weather); });
}

void addAmbientDocks(const WindowParts& parts) {
    Session& session = parts.window.session();
    Timeline& timeline = parts.window.timeline();
    auto* table = new TablePanel(session, timeline);
    auto* effects = new EffectsPanel(session);
    auto* village = new VillagePanel(session, timeline, parts.preview.village());
    addSideDock(parts, "day", MainWindow::tr("Day"), new DayPanel(session, timeline));
    addSideDock(parts, "table", MainWindow::tr("Table"), table);
    addSideDock(parts, "effects", MainWindow::tr("Effects"), effects);
    addSideDock(parts, "village", MainWindow::tr("Village"), village);
    const auto showVillage = [preview = &parts.preview] { preview->showVillage(true); };
    QObject::connect(effects, &EffectsPanel::villageWanted, &parts.preview, showVillage);
    QObject::connect(village, &VillagePanel::villageWanted, &parts.preview, showVillage);
    QObject::connect(village, &VillagePanel::placePicked, table, &TablePanel::select);
    QObject::connect(village, &VillagePanel::spriteTaken, effects, [=] {
        Dock::bringForward(effects);
        effects->showSway();
    });
}

} // namespace

void addDesignDocks(const WindowParts& parts) {
    addSkyDocks(parts);
    addPresetsDock(parts);
    addAmbientDocks(parts);
}

} // namespace welkin
