#include "model/weather/metar/Elements.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/text/Ascii.h"
#include "model/weather/metar/GroupForm.h"

namespace welkin::metar {
namespace {

/// With this in front, no group is taken for a station or a date.
constexpr std::string_view anyHeading = "XXXX 010000Z ";

void addGroup(std::string& element, std::string_view group) {
    if (!element.empty()) element += ' ';
    element += group;
}

void sortGroup(std::string_view group, GroupKind kind, Elements& elements) {
    if (kind != GroupKind::WholeMiles && formOf(group) == GroupForm::Malformed) return;
    switch (kind) {
    case GroupKind::Wind: elements.wind = group; break;
    case GroupKind::WholeMiles:
    case GroupKind::Visibility: addGroup(elements.visibility, group); break;
    case GroupKind::Vicinity:
    case GroupKind::Weather: addGroup(elements.weather, group); break;
    case GroupKind::ClearSky:
    case GroupKind::VerticalVisibility:
    case GroupKind::Cloud: addGroup(elements.sky, group); break;
    case GroupKind::Temperature: elements.temperature = group; break;
    default: break;
    }
}

bool holdsGroup(const Groups& groups, const std::vector<GroupKind>& kinds, std::string_view wanted) {
    const auto found = std::ranges::find(groups, wanted);
    return found != groups.end() && kinds[found - groups.begin()] != GroupKind::Trend;
}

/// Without the fog, mist and haze.
std::string withClearAir(std::string_view weather) {
    Groups groups = splitGroups(weather);
    std::erase_if(groups, [](std::string_view group) {
        const PresentWeather alone = readGroups(Groups{"METAR", group}).weather;
        return alone.fog || alone.mist || alone.haze;
    });
    return ascii::join(groups, " ");
}

} // namespace

std::string Elements::text() const {
    std::string groups;
    for (const std::string* element : {&wind, &visibility, &weather, &sky, &temperature})
        if (!element->empty() && *element != noWeather) addGroup(groups, *element);
    return groups;
}

Report Elements::report() const {
    return readReport(std::string(anyHeading) + text());
}

ReadElements readElements(std::string_view groups) {
    const std::string text = std::string(anyHeading).append(groups);
    RepairedReport repaired = repairReport(text);
    ReadElements result;
    for (Repair& repair : repaired.repairs) {
        std::string written = text.substr(repair.begin, repair.end - repair.begin);
        if (repair.cause == ReportCode::SeveralReports)
            result.nextReport = std::move(written);
        else if (repair.cause == ReportCode::MisspeltGroup || repair.cause == ReportCode::UnreadableGroup)
            result.slips.push_back({std::move(written), std::move(repair.replacement)});
    }

    const Groups meant = splitGroups(repaired.text);
    std::vector<GroupKind> kinds;
    readGroups(meant, &kinds);
    Elements& elements = result.elements;
    for (std::size_t index = 0; index < meant.size(); ++index) sortGroup(meant[index], kinds[index], elements);
    const bool isCavok = holdsGroup(meant, kinds, "CAVOK");
    if (isCavok) elements.visibility = "9999";
    if (isCavok && elements.sky.empty()) elements.sky = "NSC";
    if (elements.weather.empty() && (isCavok || holdsGroup(meant, kinds, noWeather))) elements.weather = noWeather;
    return result;
}

Elements overlaid(const Elements& earlier, Elements later) {
    // The code reports no mist or haze beyond this, so a forecast need not say that they have gone.
    constexpr Metres clearAir = 5000;
    const bool clears = (later.weather.empty() || later.sky.empty()) && later.report().visibility > clearAir;
    if (later.wind.empty()) later.wind = earlier.wind;
    if (later.visibility.empty()) later.visibility = earlier.visibility;
    if (later.weather.empty()) later.weather = clears ? withClearAir(earlier.weather) : earlier.weather;
    if (later.sky.empty()) later.sky = clears && earlier.sky.starts_with("VV") ? "NSC" : earlier.sky;
    if (later.temperature.empty()) later.temperature = earlier.temperature;
    return later;
}

} // namespace welkin::metar
