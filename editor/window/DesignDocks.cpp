#include "editor/change/ChangePanel.h"
#include "editor/day/DayPanel.h"
#include "editor/effects/EffectsPanel.h"
#include "editor/live/LiveSession.h"
#include "editor/presets/PresetsPanel.h"
#include "editor/preview/PreviewPanel.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/report/ReportPanel.h"
#include "editor/session/Session.h"
#include "editor/table/TablePanel.h"
#include "editor/text/TextPanel.h"
#include "editor/village/VillagePanel.h"
#include "editor/weather/WeatherPanel.h"
#include "editor/window/Desk.h"
#include "editor/window/Dock.h"
#include "editor/window/MainWindow.h"
#include "editor/window/WindowParts.h"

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
    auto* change = new ChangePanel(session, parts.timeline);
    parts.desk.add("weather", tr("Weather"), weather);
    parts.desk.add("report", tr("Report"), report);
    QObject::connect(parts.desk.add("change", tr("Change"), change), &QDockWidget::visibilityChanged, change,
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
                         [&session, panel] { panel->setEnabled(session.document().hasSky()); });
}

void DesignDocks::addPresets(const WindowParts& parts) {
    auto* presets = new PresetsPanel(parts.session, parts.timeline, parts.renderThread);
    parts.desk.add("presets", tr("Presets"), presets);
    presets->setLiveUsers([window = &parts.window](const std::string& preset) {
        return window->findChild<LiveSession*>()->scopesUsing(preset);
    });
    QObject::connect(presets, &PresetsPanel::lookWanted, presets,
                     [weather = parts.desk.findChild<WeatherPanel*>()] { Dock::bringForward(weather); });
}

void DesignDocks::addAmbient(const WindowParts& parts) {
    Session& session = parts.session;
    Timeline& timeline = parts.timeline;
    auto* table = new TablePanel(session, timeline);
    auto* effects = new EffectsPanel(session);
    auto* village = new VillagePanel(session, timeline, parts.preview.village());
    parts.desk.add("day", tr("Day"), new DayPanel(session, timeline));
    parts.desk.add("table", tr("Table"), table);
    parts.desk.add("effects", tr("Effects"), effects);
    parts.desk.add("village", tr("Village"), village);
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
    parts.desk.add("text", tr("Text"), text);
    parts.desk.add("problems", tr("Problems"), new ProblemsPanel(parts.session));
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
