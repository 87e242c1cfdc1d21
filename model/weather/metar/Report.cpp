#include "model/weather/metar/Report.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"
#include "model/weather/metar/GroupForm.h"

namespace welkin::metar {
namespace {

using ascii::allDigits;

constexpr Metres unlimitedVisibility = 15000;
constexpr Metres leastVisibility = 50;

/// The same as `leadingNumber` for a few digits, in a fraction of the time.
float figureOf(std::string_view digits) {
    constexpr std::size_t mostExactDigits = 7;
    if (digits.size() > mostExactDigits) return leadingNumber(digits);
    float figure = 0;
    for (const char digit : digits) figure = 10 * figure + static_cast<float>(digit - '0');
    return figure;
}

std::optional<GroupKind> skippedKind(std::string_view group, bool isFirst) {
    if (ascii::isDigit(group[0])) {
        if (hasShape(group, "dddVddd")) return GroupKind::WindVariation;
        if (hasShape(group, "ddddddZ")) return GroupKind::Time;
        return std::nullopt;
    }
    if (isOneOf(group, {"TEMPO", "BECMG", "RMK", "NOSIG", "TREND"})) return GroupKind::Trend;
    if (isOneOf(group, {"METAR", "SPECI", "AUTO", "COR", "NIL"})) return GroupKind::Heading;
    if (group.starts_with('R') && group.find('/') != std::string_view::npos) return GroupKind::RunwayRange;
    if (hasShape(group, "Qdddd") || hasShape(group, "Adddd")) return GroupKind::Pressure;
    if (isFirst && group.size() == 4 && ascii::allLetters(group)) return GroupKind::Station;
    return std::nullopt;
}

bool readWind(std::string_view group, Report& report) {
    if (!endsLikeWind(group)) return false;
    const float unit = group.ends_with("KT") ? metresPerSecondPerKnot : group.ends_with("MPS") ? 1 : 1 / 3.6F;
    group.remove_suffix(group.ends_with("KT") ? 2 : 3);
    if (group.size() < 5) return false;
    const std::string_view direction = group.substr(0, 3);
    const std::string_view speed = group.substr(3, group.find('G', 3) - 3);
    if ((direction != "VRB" && !allDigits(direction)) || !allDigits(speed)) return false;
    if (direction != "VRB") report.windDirection = figureOf(direction);
    report.windSpeed = figureOf(speed) * unit;
    return true;
}

bool isWholeMiles(std::string_view group) {
    return group.size() <= 2 && allDigits(group);
}

GroupKind readMiles(std::string_view group, std::string_view previous, Report& report) {
    group.remove_suffix(2);
    if (group.starts_with('P') || group.starts_with('M')) group.remove_prefix(1);
    const std::size_t slash = group.find('/');
    if (!allDigits(group.substr(0, slash))) return GroupKind::Unknown;
    float miles = leadingNumber(group);
    if (slash != std::string_view::npos) {
        const std::string_view divisor = group.substr(slash + 1);
        if (!allDigits(divisor) || leadingNumber(divisor) == 0) return GroupKind::Unknown;
        miles = miles / leadingNumber(divisor) + (isWholeMiles(previous) ? leadingNumber(previous) : 0);
    }
    report.visibility = std::max(miles * metresPerMile, leastVisibility);
    return GroupKind::Visibility;
}

std::optional<GroupKind> readVisibility(std::string_view group, std::string_view previous, Report& report) {
    if (group == "CAVOK") {
        report.visibility = unlimitedVisibility;
        report.statesSky = true;
        return GroupKind::Cavok;
    }
    if (hasShape(group, "dddd")) {
        report.visibility = group == "9999" ? unlimitedVisibility : std::max(figureOf(group), leastVisibility);
        return GroupKind::Visibility;
    }
    if (hasShape(group.substr(0, 4), "dddd") && group.find_first_not_of("NESW", 4) == std::string_view::npos)
        return GroupKind::DirectionalVisibility;
    if (group.ends_with("SM")) return readMiles(group, previous, report);
    return std::nullopt;
}

std::optional<GroupKind> readSky(std::string_view group, Report& report) {
    if (ascii::isDigit(group[0])) return std::nullopt;
    if (isOneOf(group, {"SKC", "CLR", "NSC", "NCD"})) {
        report.statesSky = true;
        return GroupKind::ClearSky;
    }
    const auto amount = std::ranges::find(amountCodes, group.substr(0, 3));
    if (amount != amountCodes.end() && group.size() >= 6) {
        report.statesSky = true;
        const std::string_view type = group.substr(6);
        if (allDigits(group.substr(3, 3)))
            report.layers.push_back({static_cast<Amount>(amount - amountCodes.begin()),
                                     figureOf(group.substr(3, 3)) * metresPerHundredFeet,
                                     type == "CB"    ? std::optional(Genus::Cumulonimbus)
                                     : type == "TCU" ? std::optional(Genus::ToweringCumulus)
                                                     : std::nullopt});
        return GroupKind::Cloud;
    }
    if (!group.starts_with("VV") || group.size() != 5) return std::nullopt;
    if (!allDigits(group.substr(2))) {
        report.understood = true;
        return GroupKind::Unknown;
    }
    report.verticalVisibility = leadingNumber(group.substr(2)) * metresPerHundredFeet;
    report.statesSky = true;
    return GroupKind::VerticalVisibility;
}

std::optional<Celsius> degreesIn(std::string_view figure) {
    const bool belowZero = figure.starts_with('M');
    figure.remove_prefix(belowZero ? 1 : 0);
    if (figure.size() > 2 || !allDigits(figure)) return std::nullopt;
    return belowZero ? 0 - figureOf(figure) : figureOf(figure);
}

bool readTemperature(std::string_view group, Report& report) {
    const std::size_t slash = group.find('/');
    const std::optional<Celsius> air =
        slash == std::string_view::npos ? std::nullopt : degreesIn(group.substr(0, slash));
    if (!air) return false;
    report.temperature = air;
    if (const std::optional<Celsius> dewPoint = degreesIn(group.substr(slash + 1))) report.dewPoint = dewPoint;
    return true;
}

bool isSnowCode(std::string_view code) {
    return isOneOf(code, {"SN", "SG", "PL", "IC", "GS", "GR"});
}

bool isHazeCode(std::string_view code) {
    return isOneOf(code, {"HZ", "FU", "DU", "SA", "VA"});
}

GroupKind readWeather(std::string_view group, PresentWeather& weather) {
    const float strength = group.starts_with('-') ? 0.3F : group.starts_with('+') ? 1 : 0.6F;
    const std::string_view codes = withoutStrength(group);
    const std::size_t known = knownCodesLength(codes);
    bool shallow = false;
    bool patchy = false;
    for (std::size_t at = 0; at < known; at += 2) {
        const std::string_view code = codes.substr(at, 2);
        const bool rain = isOneOf(code, {"RA", "UP", "DZ"});
        if (rain || isSnowCode(code)) {
            (rain ? weather.rain : weather.snow) = true;
            weather.intensity = std::max({weather.intensity, code == "DZ" ? 0.4F * strength : strength, 0.1F});
        }
        shallow |= code == "MI";
        patchy |= code == "BC" || code == "PR";
        if (code == "FG") {
            weather.fog = true;
            weather.shallow |= shallow;
            weather.patchy |= patchy;
        }
        weather.mist |= code == "BR";
        weather.haze |= isHazeCode(code);
        weather.showers |= code == "SH" || code == "TS";
        weather.thunder |= code == "TS";
    }
    // The codes before an unknown one have counted all the same.
    return known > 0 && known + 1 >= codes.size() ? GroupKind::Weather : GroupKind::Unknown;
}

GroupKind readGroup(std::span<const std::string_view> groups, std::size_t index, Report& report) {
    const std::string_view group = groups[index];
    if (const auto kind = skippedKind(group, index == 0)) return *kind;
    if (readWind(group, report)) return GroupKind::Wind;
    if (const auto kind = readVisibility(group, index > 0 ? groups[index - 1] : "", report)) return *kind;
    if (isWholeMiles(group) && index + 1 < groups.size() && groups[index + 1].ends_with("SM")) {
        report.visibility = leadingNumber(group) * metresPerMile;
        return GroupKind::WholeMiles;
    }
    if (const auto kind = readSky(group, report)) return *kind;
    if (readTemperature(group, report)) return GroupKind::Temperature;
    if (group.starts_with("VC")) return GroupKind::Vicinity;
    return readWeather(group, report.weather);
}

} // namespace

Groups splitGroups(std::string_view text) {
    return ascii::split(text, [](char byte) {
        return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == '_' || byte == ',' || byte == ';' ||
               byte == '=';
    });
}

Report readGroups(std::span<const std::string_view> groups, std::vector<GroupKind>* kinds) {
    Report report;
    if (kinds) kinds->assign(groups.size(), GroupKind::Trend);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const GroupKind kind = readGroup(groups, index, report);
        if (kind == GroupKind::Trend) break;
        report.understood |= kind > GroupKind::Unknown && kind != GroupKind::WholeMiles;
        if (kinds) (*kinds)[index] = kind;
    }
    return report;
}

Report readReport(std::string_view text) {
    const std::string upper = ascii::uppered(text);
    return readGroups(splitGroups(upper));
}

std::size_t knownCodesLength(std::string_view codes) {
    std::size_t length = 0;
    for (; length + 2 <= codes.size(); length += 2) {
        const std::string_view code = codes.substr(length, 2);
        if (!isSnowCode(code) && !isHazeCode(code) &&
            !isOneOf(code, {"RA", "UP", "DZ", "FG", "MI", "BC", "PR", "BR", "SH", "TS", "FZ", "DR", "BL"}))
            break;
    }
    return length;
}

std::string_view withoutStrength(std::string_view group) {
    return group.substr(group.starts_with('+') || group.starts_with('-') ? 1 : 0);
}

} // namespace welkin::metar
