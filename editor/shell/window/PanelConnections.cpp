#include "editor/core/Session.h"
#include "editor/panels/engine1681/effects/EffectsPanel.h"
#include "editor/panels/engine1681/starters/NewAmbienceDialog.h"
#include "editor/panels/engine1681/table/TablePanel.h"
#include "editor/panels/engine1681/village/VillagePanel.h"
#include "editor/panels/looks/LooksPanel.h"
#include "editor/panels/looks/NewFileDialog.h"
#include "editor/panels/maszyna/route/RoutePanel.h"
#include "editor/panels/open77/live/LivePanel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/presets/PresetsPanel.h"
#include "editor/panels/open77/resources/ScriptPanel.h"
#include "editor/panels/realday/RealDayDialog.h"
#include "editor/panels/sky/report/ReportPanel.h"
#include "editor/panels/sky/weather/WeatherPanel.h"
#include "editor/panels/text/TextPanel.h"
#include "editor/shell/files/FileCommands.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/Panels.h"
#include "editor/shell/window/Services.h"
#include "model/engine1681/typescript/TypeScriptWriter.h"

namespace welkin {
namespace {

void connectSkyPanels(const Panels& panels, Session& session, PreviewArea& preview) {
    WeatherPanel* weather = panels.weather;
    QObject::connect(panels.report, &ReportPanel::fieldPicked, weather, [weather](Field field) {
        Dock::bringForward(weather);
        weather->pointOutField(field);
    });
    QObject::connect(panels.report, &ReportPanel::layerPicked, weather, [weather](const CloudLayer& layer) {
        Dock::bringForward(weather);
        weather->pointOutLayer(layer);
    });
    QObject::connect(panels.presets, &PresetsPanel::lookWanted, weather, [weather] { Dock::bringForward(weather); });
    const auto sayCopied = [&preview] { preview.say(PreviewArea::tr("Copied.")); };
    QObject::connect(panels.report, &ReportPanel::copied, &preview, sayCopied);
    QObject::connect(panels.route, &RoutePanel::remarked, &preview,
                     [&preview](const QString& message) { preview.say(message); });
    const TrainDriver* driver = &panels.route->driver();
    QObject::connect(driver, &TrainDriver::skyWanted, &preview, [&preview] { preview.showVillage(false); });
    QObject::connect(driver, &TrainDriver::rideStarted, &preview, &PreviewArea::showRate);
    // The user can open these from the menu for a file that has no sky.
    for (QWidget* panel : std::initializer_list<QWidget*>{weather, panels.looks, panels.report}) {
        const auto refresh = [&session, panel] { panel->setEnabled(session.contents().hasSky); };
        QObject::connect(&session, &Session::changed, panel, refresh);
        refresh();
    }
}

void connectLooks(const Panels& panels, const Services& services) {
    // So that the keys for copying and pasting work there too.
    panels.weather->addActions(panels.looks->actions());
    QObject::connect(panels.looks, &LooksPanel::copied, &services.preview,
                     [&preview = services.preview] { preview.say(PreviewArea::tr("Copied.")); });
    QObject::connect(&services.files, &FileCommands::lookWanted, &services.preview, [services](const Format& format) {
        NewFileDialog dialog(format.displayName(), services.renderThread, services.preview.window());
        if (dialog.exec() == QDialog::Accepted) services.files.createFromLook(format, dialog.look());
    });
}

void connectNewAmbience(const Services& services) {
    QObject::connect(
        &services.files, &FileCommands::ambienceWanted, &services.preview, [services](const Format& format) {
            NewAmbienceDialog dialog(format.displayName(), services.preview.window());
            if (dialog.exec() != QDialog::Accepted) return;
            services.files.createFromText(format, QByteArray::fromStdString(typescript::writeModule(dialog.objects())));
        });
}

void connectAmbientPanels(const Panels& panels, PreviewArea& preview) {
    const auto showVillage = [&preview] { preview.showVillage(true); };
    QObject::connect(panels.effects, &EffectsPanel::villageWanted, &preview, showVillage);
    QObject::connect(panels.village, &VillagePanel::villageWanted, &preview, showVillage);
    QObject::connect(panels.village, &VillagePanel::placePicked, panels.table, &TablePanel::select);
    QObject::connect(panels.village, &VillagePanel::spriteTaken, panels.effects, [effects = panels.effects] {
        Dock::bringForward(effects);
        effects->showSway();
    });
}

void connectLivePanels(const Panels& panels, const Services& services) {
    ScriptPanel* script = panels.script;
    QObject::connect(&services.live, &LiveSession::failed, &services.preview,
                     [&preview = services.preview](const QString& why) { preview.say(why, Severity::Error); });
    // The script's panel outlives the others at a change of language, and these connections must not.
    QObject::connect(&services.files, &FileCommands::recoveryStarted, panels.live,
                     [script](const QString& folder) { script->startRecovery(folder); });
    QObject::connect(script, &ScriptPanel::recovering, panels.live, [script] { Dock::bringForward(script); });
    QObject::connect(script, &ScriptPanel::started, panels.live, [script, live = panels.live] {
        Dock::bringForward(live);
        // In case the two share a place.
        Dock::bringForward(script);
    });
}

} // namespace

void connectPanels(const Panels& panels, const Services& services) {
    connectSkyPanels(panels, services.session, services.preview);
    connectLooks(panels, services);
    connectNewAmbience(services);
    connectAmbientPanels(panels, services.preview);
    connectLivePanels(panels, services);
    QObject::connect(panels.report, &ReportPanel::dayWanted, panels.report, [services](const QString& reports) {
        RealDayDialog::openOver(services.preview.window(), services.session, services.playback, services.renderThread,
                                reports);
    });
    QObject::connect(&services.session, &Session::pointedAt, panels.text, [text = panels.text](Span span) {
        text->select(span);
        Dock::bringForward(text);
    });
}

} // namespace welkin
