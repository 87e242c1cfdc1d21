#include "editor/shell/window/PanelTable.h"

#include "editor/core/OpenDocument.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/open77/presets/Presets.h"

namespace welkin {
namespace {

/// What decides whether a panel applies.
struct Situation {
    bool design = false;
    bool qa = false;
    bool live = false;
    bool file = false;
    bool sky = false;
    bool presets = false;
    bool looks = false;
    bool clock = false;
    bool table = false;
    bool ambienceOnly = false;
    bool objects = false;
    bool village = false;

    bool ambient() const { return ambienceOnly || clock || table; }
};

struct PanelRow {
    const char* name;
    PanelPlace place;
    const char* manualPage; ///< It has a heading of the panel's name.
    bool (*applies)(const Situation& is);
};

using Is = const Situation&;
using enum PanelPlace;

constexpr std::array<PanelRow, 15> panelRows{{
    {"find", BesideAbove, "qa.md", [](Is is) { return is.qa; }},
    {"live", Beside, "live.md", [](Is is) { return is.live; }},
    {"bookmarks", Beside, "qa.md", [](Is is) { return is.qa; }},
    {"presets", Beside, "studio.md", [](Is is) { return is.presets || (is.looks && !is.ambient()); }},
    {"weather", Beside, "studio.md", [](Is is) { return !is.live && is.sky; }},
    {"day", Beside, "studio.md", [](Is is) { return !is.live && (is.clock || (is.ambienceOnly && !is.table)); }},
    {"table", Beside, "studio.md", [](Is is) { return !is.live && is.table; }},
    {"report", Beside, "studio.md", [](Is is) { return is.design && is.sky && !is.ambient(); }},
    {"change", Beside, "studio.md", [](Is is) { return !is.live && is.sky && !is.ambient() && !is.presets; }},
    {"effects", Beside, "studio.md", [](Is is) { return is.design && (is.ambient() || is.objects); }},
    {"village", Beside, "studio.md", [](Is is) { return !is.live && (is.ambient() || is.village); }},
    {"script", Below, "lua.md", [](Is is) { return is.live; }},
    {"text", Below, "studio.md", [](Is is) { return is.file; }},
    {"problems", BelowRight, "studio.md", [](Is is) { return is.file; }},
    {"lab", Below, "live.md", [](Is is) { return is.live || (is.qa && is.presets); }},
}};

Situation situationOf(Workspace workspace, const OpenDocument& open) {
    using Type = ambient::Object::Type;
    const Document& document = *open.document;
    const DocumentContents& contents = open.contents();
    return {.design = workspace == Workspace::Design,
            .qa = workspace == Workspace::Qa,
            .live = workspace == Workspace::Live,
            .file = workspace != Workspace::Live || !open.isStandIn(),
            .sky = contents.hasSky,
            .presets = presets::isAboutPresets(contents),
            .looks = !presets::looksOf(contents).empty(),
            .clock = pickObject(ambient::objectsOf(contents), Type::DayClock).has_value(),
            .table = pickObject(ambient::objectsOf(contents), Type::WeatherTable).has_value(),
            .ambienceOnly = document.format().topics == std::vector{Topic::Ambience},
            .objects = !ambient::objectsOf(contents).empty(),
            .village = document.welkinJson().member("village") != nullptr};
}

} // namespace

std::vector<std::pair<QString, PanelPlace>> firstLayoutOf(Workspace workspace) {
    std::vector<std::pair<QString, PanelPlace>> layout;
    layout.reserve(panelRows.size());
    // Only someone who edits needs the text and its problems in sight together.
    for (const PanelRow& row : panelRows)
        layout.emplace_back(row.name, row.place == BelowRight && workspace != Workspace::Design ? Below : row.place);
    return layout;
}

QStringList panelsFor(Workspace workspace, const OpenDocument& open) {
    const Situation situation = situationOf(workspace, open);
    QStringList names;
    for (const PanelRow& row : panelRows)
        if (row.applies(situation)) names << row.name;
    if (!presets::shownPresetOf(open.contents()) && names.startsWith("presets")) names.swapItemsAt(0, 1);
    return names;
}

QString manualLinkOf(const QString& panel) {
    const auto row = std::ranges::find(panelRows, panel, [](const PanelRow& each) { return QString(each.name); });
    return row == panelRows.end() ? QString() : row->manualPage + ('#' + panel);
}

} // namespace welkin
