#include "editor/core/Session.h"
#include "editor/panels/engine1681/day/DayPanel.h"
#include "editor/panels/engine1681/effects/EffectsPanel.h"
#include "editor/panels/engine1681/table/TablePanel.h"
#include "editor/panels/engine1681/village/VillagePanel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/presets/PresetsPanel.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/panels/sky/change/ChangePanel.h"
#include "editor/panels/sky/report/ReportPanel.h"
#include "editor/panels/sky/weather/WeatherPanel.h"
#include "editor/panels/text/TextPanel.h"
#include "editor/shell/stage/PreviewPanel.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/MainWindow.h"
#include "editor/shell/window/WindowParts.h"

#include <QCoreApplication>

namespace welkin {
namespace {

class DesignDocks {
    Q_DECLARE_TR_FUNCTIONS(DesignDocks)

public:
    static void addSky(const WindowParts& parts);
    static void addPresets(const WindowParts& parts);
    static void addAmbient(const WindowParts& parts);
    static void addText(const WindowParts& parts);
};

void DesignDocks::addSky(const WindowParts& parts) {
    Session& session = parts.session;
    auto* weather = new WeatherPanel(session);
    auto* report = new ReportPanel(session);
    auto* change = new ChangePanel(session, parts.playback);
    parts.dockArea.add("weather", tr("Weather"), weather);
    parts.dockArea.add("report", tr("Report"), report);
    QObject::connect(parts.dockArea.add("change", tr("Change"), change), &QDockWidget::visibilityChanged, change,
                     &ChangePanel::setInSight);
    QObject::connect(report, &ReportPanel::fieldPicked, weather, [=](Field field) {
        Dock::bringForward(weather);
        weather->pointOutField(field);
    });
    QObject::connect(report, &ReportPanel::layerPicked, weather, [=](const CloudLayer& layer) {
        Dock::bringForward(weather);
        weather->pointOutLayer(layer);
    });
    const auto sayCopied = [preview = &parts.preview] { preview->say(tr("Copied.")); };
    QObject::connect(report, &ReportPanel::copied, &parts.preview, sayCopied);
    QObject::connect(change, &ChangePanel::copied, &parts.preview, sayCopied);
    for (QWidget* panel : std::initializer_list<QWidget*>{weather, report, change})
        QObject::connect(&session, &Session::changed, panel,
                         [&session, panel] { panel->setEnabled(session.contents().hasSky); });
}

void DesignDocks::addPresets(const WindowParts& parts) {
    auto* presets = new PresetsPanel(parts.session, parts.playback, parts.renderThread);
    parts.dockArea.add("presets", tr("Presets"), presets);
    presets->setLiveUsers([window = &parts.window](const std::string& preset) {
        return window->findChild<LiveSession*>()->scopesUsing(preset);
    });
    QObject::connect(presets, &PresetsPanel::lookWanted, presets,
                     [weather = parts.dockArea.findChild<WeatherPanel*>()] { Dock::bringForward(weather); });
}

void DesignDocks::addAmbient(const WindowParts& parts) {
    Session& session = parts.session;
    Playback& playback = parts.playback;
    auto* table = new TablePanel(session, playback);
    auto* effects = new EffectsPanel(session);
    auto* village = new VillagePanel(session, playback, parts.preview.village());
    parts.dockArea.add("day", tr("Day"), new DayPanel(session, playback));
    parts.dockArea.add("table", tr("Table"), table);
    parts.dockArea.add("effects", tr("Effects"), effects);
    parts.dockArea.add("village", tr("Village"), village);
    const auto showVillage = [preview = &parts.preview] { preview->showVillage(true); };
    QObject::connect(effects, &EffectsPanel::villageWanted, &parts.preview, showVillage);
    QObject::connect(village, &VillagePanel::villageWanted, &parts.preview, showVillage);
    QObject::connect(village, &VillagePanel::placePicked, table, &TablePanel::select);
    QObject::connect(village, &VillagePanel::spriteTaken, effects, [=] {
        Dock::bringForward(effects);
        effects->showSway();
    });
}

void DesignDocks::addText(const WindowParts& parts) {
    auto* text = new TextPanel(parts.session);
    parts.dockArea.add("text", tr("Text"), text);
    parts.dockArea.add("problems", tr("Problems"), new ProblemsPanel(parts.session));
    QObject::connect(&parts.session, &Session::pointedAt, text, [text] { Dock::bringForward(text); });
}

} // namespace

void addDesignDocks(const WindowParts& parts) {
    DesignDocks::addSky(parts);
    DesignDocks::addPresets(parts);
    DesignDocks::addAmbient(parts);
    DesignDocks::addText(parts);
}

} // namespace welkin
