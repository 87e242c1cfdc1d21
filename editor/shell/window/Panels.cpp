#include "editor/shell/window/Panels.h"

#include "editor/panels/engine1681/day/DayClockPanel.h"
#include "editor/panels/engine1681/effects/EffectsPanel.h"
#include "editor/panels/engine1681/table/TablePanel.h"
#include "editor/panels/engine1681/village/VillagePanel.h"
#include "editor/panels/looks/LooksPanel.h"
#include "editor/panels/maszyna/route/RoutePanel.h"
#include "editor/panels/open77/history/HistoryView.h"
#include "editor/panels/open77/lab/LabPanel.h"
#include "editor/panels/open77/live/ConsolePanel.h"
#include "editor/panels/open77/live/LivePanel.h"
#include "editor/panels/open77/plan/PlanPanel.h"
#include "editor/panels/open77/presets/PresetsPanel.h"
#include "editor/panels/open77/resources/ScriptPanel.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/panels/qa/find/FindPanel.h"
#include "editor/panels/qa/moments/BookmarksPanel.h"
#include "editor/panels/sky/keys/KeyBanner.h"
#include "editor/panels/sky/keys/KeysPanel.h"
#include "editor/panels/sky/report/ReportPanel.h"
#include "editor/panels/sky/weather/WeatherPanel.h"
#include "editor/panels/text/TextPanel.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/Services.h"

namespace welkin {

// In the order of the tabs. Of the panels of a place that apply, the first starts in front.
Panels addPanels(DockArea& docks, const Services& services, ScriptPanel* script) {
    using enum PanelPlace;
    using Is = const Situation&;
    Session& session = services.session;
    Playback& playback = services.playback;
    const auto underBanner = [&](QWidget* panel) { return KeyBanner::above(panel, session, playback); };
    Panels panels;

    panels.find = docks.add({"find", DockArea::tr("Find"), BesideAbove, "qa.md", [](Is is) { return is.qa; }},
                            new FindPanel(session, playback, services.moments));

    panels.live = docks.add({"live", DockArea::tr("Live"), Beside, "live.md", [](Is is) { return is.live; }},
                            new LivePanel(services.live, playback, services.renderThread));

    panels.bookmarks = docks.add({"bookmarks", DockArea::tr("Bookmarks"), Beside, "qa.md", [](Is is) { return is.qa; }},
                                 new BookmarksPanel(session, playback, services.preview, services.moments));

    panels.presets = docks.add({"presets", DockArea::tr("Presets"), Beside, "studio.md",
                                [](Is is) { return is.presets || (is.presetLooks && !is.ambient()); },
                                [](Is is) { return !is.presetShown; }},
                               new PresetsPanel(session, playback, services.renderThread, services.live));

    panels.weather = new WeatherPanel(session, playback);
    docks.add({"weather", DockArea::tr("Weather"), Beside, "studio.md", [](Is is) { return !is.live && is.sky; }},
              underBanner(panels.weather));

    panels.looks = new LooksPanel(session, playback, services.renderThread);
    docks.add({"looks", DockArea::tr("Looks"), Beside, "looks.md",
               [](Is is) { return is.design && is.sky && !is.ambient(); }},
              underBanner(panels.looks));

    docks.add({"day", DockArea::tr("Day"), Beside, "studio.md",
               [](Is is) { return !is.live && (is.clock || (is.ambienceOnly && !is.table)); }},
              new DayClockPanel(session, playback));

    panels.table = docks.add({"table", DockArea::tr("Table"), Beside, "studio.md",
                              [](Is is) { return !is.live && (is.table || is.ambienceOnly); }},
                             new TablePanel(session, playback));

    panels.report = new ReportPanel(session);
    docks.add({"report", DockArea::tr("Report"), Beside, "studio.md",
               [](Is is) { return is.design && is.sky && !is.ambient(); }},
              underBanner(panels.report));

    docks.add({"change", DockArea::tr("Keys"), Beside, "studio.md#keys", [](Is is) { return !is.live && is.keys; }},
              underBanner(new KeysPanel(session, playback)));

    panels.route = new RoutePanel(session, playback);
    docks.add({"route", DockArea::tr("Route"), Beside, "route.md#the-route-panel",
               [](Is is) { return !is.live && is.route; }},
              underBanner(panels.route));

    panels.effects = docks.add({"effects", DockArea::tr("Effects"), Beside, "studio.md",
                                [](Is is) { return is.design && (is.ambient() || is.objects || is.village); }},
                               new EffectsPanel(session, playback));

    panels.village = docks.add({"village", DockArea::tr("Village"), Beside, "studio.md",
                                [](Is is) { return !is.live && (is.ambient() || is.village); }},
                               new VillagePanel(session, playback, services.preview.village()));

    docks.add({"plan", DockArea::tr("Plan"), Below, "live.md", [](Is is) { return is.live; }},
              new PlanPanel(services.live));

    panels.script = docks.add({"script", DockArea::tr("Script"), Below, "lua.md", [](Is is) { return is.live; }},
                              script ? script : new ScriptPanel(services.live));

    panels.text = docks.add({"text", DockArea::tr("Text"), Below, "studio.md", [](Is is) { return is.file; }},
                            new TextPanel(session));

    panels.problems =
        docks.add({"problems", DockArea::tr("Problems"), BelowRight, "studio.md", [](Is is) { return is.file; }},
                  new ProblemsPanel(session));

    docks.add({"lab", DockArea::tr("Lab"), Below, "live.md", [](Is is) { return is.live || (is.qa && is.presets); }},
              new LabPanel(services.live, session));

    docks.add({"history", DockArea::tr("History"), Opposite, "live.md", [](Is is) { return is.live; }},
              new HistoryView(services.live));

    docks.add({"console", DockArea::tr("Console"), Opposite, "live.md", [](Is is) { return is.live; }},
              new ConsolePanel(services.live));

    return panels;
}

} // namespace welkin
