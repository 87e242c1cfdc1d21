#include "model/weather/metar/GroupForm.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"
#include "model/base/text/Slips.h"
#include "model/weather/metar/Report.h"

namespace welkin::metar {
namespace {

bool consistsOf(std::string_view text, std::string_view bytes) {
    return !text.empty() && text.find_first_not_of(bytes) == std::string_view::npos;
}

/// Two digits, or three from 100.
bool isSpeed(std::string_view digits) {
    return hasShape(digits, "dd") || (hasShape(digits, "ddd") && digits[0] != '0');
}

bool isMiles(std::string_view group) {
    if (!group.ends_with("SM")) return false;
    group.remove_suffix(2);
    if (group.starts_with('P') || group.starts_with('M')) group.remove_prefix(1);
    if (group.size() <= 3 && ascii::allDigits(group)) return true;
    if (!hasShape(group, "d/d") && !hasShape(group, "d/dd")) return false;
    const std::string_view divisor = group.substr(2);
    return isOneOf(divisor, {"2", "4", "8", "16"}) && leadingNumber(group) < leadingNumber(divisor);
}

bool isVisibility(std::string_view group) {
    if (hasShape(group, "dddd")) return true;
    if (hasShape(group.substr(0, 4), "dddd") &&
        isOneOf(group.substr(4), {"NDV", "N", "NE", "E", "SE", "S", "SW", "W", "NW"}))
        return true;
    if (!group.ends_with('M')) return hasShape(group, "CAVOK");
    return isMiles(group) || hasShape(group, "dKM") || hasShape(group, "ddKM");
}

bool isSky(std::string_view group) {
    if (group.empty() || ascii::isDigit(group[0])) return false;
    if (group.size() < 6) return isOneOf(group, {"SKC", "CLR", "NSC", "NCD", "VV///"}) || hasShape(group, "VVddd");
    const std::string_view amount = group.substr(0, 3);
    const std::string_view base = group.substr(3, 3);
    // Some countries name every genus, which does no harm.
    return isOneOf(amount, {"FEW", "SCT", "BKN", "OVC", "///"}) && (base == "///" || ascii::allDigits(base)) &&
           isOneOf(group.substr(6),
                   {"", "CB", "TCU", "///", "CU", "SC", "ST", "NS", "AC", "ACC", "AS", "CI", "CS", "CC"});
}

bool isDegrees(std::string_view figure) {
    if (figure.starts_with('M')) figure.remove_prefix(1);
    return figure.size() <= 2 && ascii::allDigits(figure);
}

bool isTemperature(std::string_view group) {
    const std::size_t slash = group.find('/');
    if (slash == std::string_view::npos || !isDegrees(group.substr(0, slash))) return false;
    const std::string_view dewPoint = group.substr(slash + 1);
    return isDegrees(dewPoint) || isOneOf(dewPoint, {"", "//", "XX", "MM", "M"});
}

bool isSupplement(std::string_view group) {
    if (group.size() < 2) return false;
    if (isOneOf(group.substr(0, 3), {"QNH", "QFE", "QFF"}) || group.starts_with("ALSTG") ||
        isOneOf(group, {"WS", "XX/XX", "MM/MM", "M/M"}))
        return true;
    if (group.starts_with("RE") && (group == "RE//" || isPresentWeather(group.substr(2)))) return true;
    // The pressure, and the sea's state.
    if (isOneOf(group.substr(0, 1), {"Q", "A"}) && consistsOf(group.substr(1), "0123456789/.A")) return true;
    if (group.starts_with('W') && group.find('/') != std::string_view::npos)
        return consistsOf(group.substr(1), "0123456789/MSH");
    // Wind shear, a forecast's extreme temperatures, rainfall and humidity.
    return isOneOf(group.substr(0, 2), {"WS", "TX", "TN", "PP", "RF", "RH"}) &&
           consistsOf(group.substr(2), "0123456789/.MZKT");
}

bool isWithoutValue(std::string_view group) {
    if (consistsOf(group, "/M") || hasShape(group, "dddVddd") || isTime(group) || isHeadingWord(group)) return true;
    if (isOneOf(group, {"////NDV", "////SM", "///V///", "RVRNO", "NSW", "$"})) return true;
    // A runway's range or state.
    if (group.size() > 2 && group[0] == 'R' && (ascii::isDigit(group[1]) || group[1] == '/'))
        return group.find('/') != std::string_view::npos;
    // A wind without a speed, a dew point without a temperature, and a forecast's icing and turbulence.
    return (group.starts_with("/////") && isOneOf(group.substr(5), {"KT", "MPS", "KMH"})) ||
           hasShape(group, "ddd//KT") || hasShape(group, "ddd//MPS") || hasShape(group, "///dd") ||
           hasShape(group, "///Mdd") || hasShape(group, "5ddddd") || hasShape(group, "6ddddd");
}

bool isWeatherCode(std::string_view code) {
    // The simulator has no use for squalls, funnel clouds, dust whirls, storms of dust or sand, and spray.
    return knownCodesLength(code) == 2 || isOneOf(code, {"SQ", "FC", "PO", "DS", "SS", "PY"});
}

bool isNameOfMonthOrDay(std::string_view group) {
    constexpr std::array<std::string_view, 19> names{"JANUARY",  "FEBRUARY", "MARCH",    "APRIL",     "MAY",
                                                     "JUNE",     "JULY",     "AUGUST",   "SEPTEMBER", "OCTOBER",
                                                     "NOVEMBER", "DECEMBER", "MONDAY",   "TUESDAY",   "WEDNESDAY",
                                                     "THURSDAY", "FRIDAY",   "SATURDAY", "SUNDAY"};
    return std::ranges::any_of(names,
                               [=](std::string_view name) { return group == name || group == name.substr(0, 3); });
}

/// Whether `group` holds `word`, or is one slip away from it.
bool isNearWord(std::string_view group, std::string_view word) {
    // This is asked of most groups, and the count rules out nearly all of them.
    const auto shared = std::ranges::count_if(
        group, [=](char byte) { return !ascii::isDigit(byte) && std::ranges::count(word, byte) > 0; });
    return shared >= std::ssize(word) - 1 && (group.find(word) != std::string_view::npos || slipsBetween(group, word));
}

} // namespace

GroupForm formOf(std::string_view group) {
    if (isVisibility(group)) return GroupForm::Visibility;
    if (isSky(group)) return GroupForm::Sky;
    if (isWind(group)) return GroupForm::Wind;
    if (isTemperature(group)) return GroupForm::Temperature;
    if (isSupplement(group)) return GroupForm::Supplement;
    if (isPresentWeather(group)) return GroupForm::Weather;
    return isWithoutValue(group) ? GroupForm::Other : GroupForm::Malformed;
}

bool isWind(std::string_view group) {
    if (!endsLikeWind(group)) return false;
    const bool inKnots = group.ends_with("KT");
    // No mean wind of a report comes near this, so such a figure has a digit too many.
    const float fastest = inKnots ? 140 : group.ends_with("MPS") ? 72 : 260;
    group.remove_suffix(inKnots ? 2 : 3);
    const std::string_view direction = group.substr(0, 3);
    if (direction != "VRB" && direction != "///" && (!ascii::allDigits(direction) || direction > "360")) return false;
    const std::size_t gustMark = group.find('G');
    const std::string_view speed = group.substr(3, gustMark - 3);
    if (!isSpeed(speed) || (speed.size() > 2 && leadingNumber(speed) > fastest)) return false;
    if (gustMark == std::string_view::npos) return true;
    const std::string_view gust = group.substr(gustMark + 1);
    return gust == "//" || isSpeed(gust.substr(gust.starts_with('P') ? 1 : 0));
}

bool isWindOrSky(std::string_view group) {
    return isSky(group) || isWind(group) || group == "CAVOK";
}

bool isPresentWeather(std::string_view group) {
    std::string_view codes = withoutStrength(group);
    if (codes.starts_with("VC")) codes.remove_prefix(2);
    if (codes.empty() || codes.size() % 2 != 0) return false;
    for (std::size_t at = 0; at < codes.size(); at += 2) {
        const std::string_view code = codes.substr(at, 2);
        if (!isWeatherCode(code) || (at >= 2 && codes.substr(at - 2, 2) == code)) return false;
    }
    return true;
}

bool isTime(std::string_view group) {
    return hasShape(group, "ddddddZ");
}

bool isReportType(std::string_view group) {
    return isOneOf(group, {"METAR", "SPECI", "TAF"});
}

bool isHeadingWord(std::string_view group) {
    if (group.size() == 3 && isOneOf(group.substr(0, 2), {"CC", "RR", "AA"}))
        return ascii::isLetter(group[2]) && group != "RRA";
    return isReportType(group) || isOneOf(group, {"AUTO", "COR", "CORR", "AMD", "RTD", "NIL", "CNL"});
}

bool isDateOrClock(std::string_view group) {
    if (!ascii::isDigit(group.front())) return isNameOfMonthOrDay(group) || isOneOf(group, {"UTC", "GMT", "Z"});
    if (group.ends_with("UTC") || group.ends_with('Z')) {
        group.remove_suffix(group.ends_with('Z') ? 1 : 3);
        return consistsOf(group, "0123456789O/-.:T+");
    }
    if (!consistsOf(group, "0123456789/-.:T+")) return false;
    if (ascii::allDigits(group)) return group.size() >= 8;
    const bool hasThreeParts = std::ranges::count_if(group, [](char byte) { return !ascii::isDigit(byte); }) >= 2;
    return hasShape(group, "dddd/dddd") || group.find(':') != std::string_view::npos ||
           (hasThreeParts && ascii::isDigit(group.back()) && group.find("//") == std::string_view::npos);
}

bool looksLikeStation(std::string_view group) {
    return group.size() == 4 && ascii::isLetter(group[0]) &&
           std::ranges::all_of(group, [](char byte) { return ascii::isLetter(byte) || ascii::isDigit(byte); });
}

bool isColourState(std::string_view group) {
    if (!group.empty() && !ascii::isLetter(group[0])) return false;
    if (group == "BLACK") return true;
    while (!group.empty()) {
        if (group.starts_with("BLACK")) group.remove_prefix(5);
        if (!isOneOf(group.substr(0, 3), {"BLU", "WHT", "GRN", "YLO", "AMB", "RED"})) return false;
        group.remove_prefix(std::min(group.find_first_not_of("+12/", 3), group.size()));
    }
    return true;
}

bool endsObservation(std::string_view group) {
    if (isOneOf(group, {"INTER", "GRADU", "RAPID", "TREND", "FCST", "PROB", "REMARKS"})) return true;
    if (hasShape(group, "PROBdd")) return true;
    if (isOneOf(group.substr(0, 2), {"FM", "TL", "AT"}) && group.size() >= 6 && ascii::allDigits(group.substr(2)))
        return true;
    if (isNearWord(group, "TEMPO") || isNearWord(group, "BECMG") || isNearWord(group, "NOSIG")) return true;
    return group.find("RMK") != std::string_view::npos || group == "RKM";
}

} // namespace welkin::metar
