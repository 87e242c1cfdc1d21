#include "model/weather/taf/Taf.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"
#include "model/base/text/Slips.h"
#include "model/weather/metar/DayTime.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/ReportBounds.h"

// A forecast is cut into parts at its keywords. Each part has a time, and then groups as an observation has them.
namespace welkin::taf {
namespace {

using metar::hasShape;
using metar::isOneOf;
using Kind = metar::Period::Kind;
using GroupSpan = std::span<const std::string_view>;

struct TimeSpan {
    Instant begin;
    Instant end;
};

bool isNearKeyword(std::string_view group, std::string_view keyword) {
    return group.starts_with(keyword) || slipsBetween(group, keyword).has_value();
}

/// The kind of part that a group opens, if it opens one.
std::optional<Kind> kindOpenedBy(std::string_view group) {
    if (!ascii::isLetter(group[0])) return std::nullopt;
    if (group == "FM" || (group.starts_with("FM") && ascii::isDigit(group[2]))) return Kind::From;
    if (group.starts_with("PROB")) return group.ends_with("TEMPO") ? Kind::Temporary : Kind::Possible;
    if (isNearKeyword(group, "BECMG") || group == "GRADU") return Kind::Becoming;
    if (isNearKeyword(group, "TEMPO") || group == "INTER") return Kind::Temporary;
    return std::nullopt;
}

/// The figures that a group holds after its letters: those of `FM151200Z`, `PROB30` or `BECMG1512/1514`.
std::string_view figuresIn(std::string_view group) {
    const std::size_t first = group.find_first_of("0123456789");
    if (first == std::string_view::npos) return {};
    return group.substr(first, group.find_first_not_of("0123456789/", first) - first);
}

/// The first time from `earliest` on at which the clock shows these digits of the hour, and perhaps of the minute.
std::optional<Instant> nextTimeOfDay(std::string_view digits, Instant earliest) {
    const auto clock = metar::readDayTime("01" + std::string(digits));
    if (!clock) return std::nullopt;
    const Instant time = std::chrono::floor<std::chrono::days>(earliest) + clock->timeOfDay % std::chrono::days(1);
    return time < earliest ? time + std::chrono::days(1) : time;
}

std::optional<Instant> timeNear(std::string_view digits, Instant reference) {
    const auto time = metar::readDayTime(digits);
    if (!time) return std::nullopt;
    return time->nearestTo(reference);
}

/// `1512/1518`, or the older `151218` and `1218`.
std::optional<TimeSpan> spanOf(std::string_view figures, Instant reference) {
    std::optional<Instant> begin;
    std::optional<Instant> end;
    if (hasShape(figures, "dddd/dddd")) {
        begin = timeNear(figures.substr(0, 4), reference);
        end = timeNear(figures.substr(5), reference);
    } else if (hasShape(figures, "dddddd") || hasShape(figures, "dddd")) {
        begin = figures.size() == 6 ? timeNear(figures.substr(0, 4), reference)
                                    : nextTimeOfDay(figures.substr(0, 2), reference);
        if (begin) end = nextTimeOfDay(figures.substr(figures.size() - 2), *begin + std::chrono::hours(1));
    }
    if (!begin || !end || *end < *begin) return std::nullopt;
    return TimeSpan{*begin, *end};
}

/// Whether plain language may follow, in which figures mean other things.
bool opensFreeText(std::string_view group) {
    return group.starts_with("QNH") || group.starts_with("RMK") || group == "AUTOMATED" ||
           isOneOf(group, {"AMD", "COR", "LAST", "NXT", "WND", "T", "Q"});
}

/// The highest or the lowest temperature with its hour, or the shear of the wind.
bool isBesideTheSky(std::string_view group) {
    const bool hasSlash = group.find('/') != std::string_view::npos;
    return (hasSlash && (group.starts_with('T') || group.starts_with("WS"))) || group == "WSCONDS";
}

/// A temperature's group for a forecast, which has none, by which its hail is rain or snow.
std::string_view airOf(GroupSpan groups) {
    const auto tellsOfFrost = [](std::string_view group) {
        if (group.starts_with("TXM")) return true;
        return metar::isPresentWeather(group) &&
               (group.find("SN") != std::string_view::npos || group.find("FZ") != std::string_view::npos);
    };
    return std::ranges::any_of(groups, tellsOfFrost) ? "00/00" : "15/10";
}

class TafReader {
public:
    TafReader(GroupSpan groups, TimeSpan validity) : m_groups(groups), m_validity(validity), m_air(airOf(groups)) {}

    std::vector<Taf::Part> read() {
        std::vector<Taf::Part> parts;
        bool isInRemarks = false;
        while (m_next < m_groups.size()) {
            const std::size_t first = m_next;
            Taf::Part part = readPart();
            // Remarks use the keywords too, as for the hours of turbulence.
            const bool statesWeather = part.period && !part.period->elements.statesNothing();
            if (statesWeather || !isInRemarks) parts.push_back(std::move(part));
            isInRemarks |= std::ranges::count(m_groups.subspan(first, m_next - first), "RMK") > 0;
        }
        return parts;
    }

private:
    Taf::Part readPart() {
        const std::size_t first = m_next;
        metar::Period period{.kind = Kind::Forecast};
        std::optional<TimeSpan> span = m_validity;
        if (first == 0)
            ++m_next;
        else
            span = readKeywords(period);
        metar::ReadElements read = metar::readElements(takeWeatherGroups());
        const std::string_view last = m_groups[m_next - 1];
        Taf::Part part{.text = {m_groups[first].data(), last.data() + last.size()}};
        if (!span || span->end < m_validity.begin || span->begin >= m_validity.end) return part;

        period.begin = std::max(span->begin, m_validity.begin);
        period.end = std::min(span->end, m_validity.end);
        period.elements = std::move(read.elements);
        period.elements.temperature.clear();
        const bool replacesAll = period.kind == Kind::Forecast || period.kind == Kind::From;
        if (replacesAll && period.elements.weather.empty() && !period.elements.statesNothing())
            period.elements.weather = metar::noWeather;
        period.text = ascii::join(m_groups.subspan(first, m_next - first), " ");
        part.period = std::move(period);
        part.slips = std::move(read.slips);
        if (read.nextReport.size() > m_air.size())
            part.slips.push_back({read.nextReport.substr(0, read.nextReport.size() - m_air.size())});
        return part;
    }

    /// Takes the keywords and the time that open a change.
    std::optional<TimeSpan> readKeywords(metar::Period& period) {
        std::string_view keyword = m_groups[m_next++];
        period.kind = *kindOpenedBy(keyword);
        if (keyword.starts_with("PROB")) {
            period.probability = static_cast<int>(leadingNumber(takeFigures(keyword, 2).substr(0, 2)));
            keyword = {};
            if (m_next < m_groups.size() && kindOpenedBy(m_groups[m_next]) == Kind::Temporary) {
                keyword = m_groups[m_next++];
                period.kind = Kind::Temporary;
            }
        }
        const std::string_view figures = takeFigures(keyword, 4);
        // In today's form, four digits are a visibility.
        if (figures.size() == 4 && period.kind != Kind::From && !hasShape(m_groups[0], "dddddd")) return std::nullopt;
        if (period.kind != Kind::From) return spanOf(figures, m_validity.begin);
        const std::optional<Instant> begin =
            figures.size() == 4 ? nextTimeOfDay(figures, m_validity.begin) : timeNear(figures, m_validity.begin);
        if (!begin || *begin < m_validity.begin - std::chrono::days(1)) return std::nullopt;
        return TimeSpan{*begin, m_validity.end};
    }

    /// Those that are joined to a keyword, if they are enough, or else the next group.
    std::string_view takeFigures(std::string_view keyword, std::size_t fewest) {
        const std::string_view joined = figuresIn(keyword);
        if (joined.size() >= fewest) return joined;
        if (m_next == m_groups.size() || !ascii::isDigit(m_groups[m_next][0])) return {};
        return figuresIn(m_groups[m_next++]);
    }

    /// Goes on to the next keyword.
    std::string takeWeatherGroups() {
        metar::Groups groups;
        bool isFreeText = false;
        for (; m_next < m_groups.size() && !kindOpenedBy(m_groups[m_next]); ++m_next) {
            const std::string_view group = m_groups[m_next];
            isFreeText |= opensFreeText(group);
            if (!isFreeText && !isBesideTheSky(group)) groups.push_back(group);
        }
        groups.push_back(m_air);
        return ascii::join(groups, " ");
    }

    GroupSpan m_groups;
    TimeSpan m_validity;
    std::string_view m_air;
    std::size_t m_next = 0;
};

} // namespace

bool isValidity(std::string_view group) {
    return hasShape(group, "dddd/dddd") || hasShape(group, "dddddd");
}

bool isForecast(std::string_view text) {
    const std::string upper = ascii::uppered(text);
    const metar::Groups groups = metar::splitGroups(upper);
    return std::ranges::any_of(GroupSpan(groups).first(metar::headingLength(groups)),
                               [](std::string_view group) { return group == "TAF" || hasShape(group, "dddd/dddd"); });
}

std::optional<Taf> readTaf(std::string_view text, Instant issued) {
    // No forecast is for longer than 30 hours, so such a day is a slip.
    constexpr std::chrono::days longest{3};
    const metar::Groups groups = metar::splitGroups(text);
    if (groups.empty() || !isValidity(groups[0])) return std::nullopt;
    const std::optional<TimeSpan> validity = spanOf(groups[0], issued);
    if (!validity || validity->end - validity->begin > longest) return std::nullopt;
    Taf taf{validity->begin, validity->end, groups.size() > 1 && groups[1] == "CNL"};
    if (!taf.isCancelled) taf.parts = TafReader(groups, *validity).read();
    return taf;
}

} // namespace welkin::taf
