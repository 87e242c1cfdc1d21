#include "model/weather/metar/ReportBounds.h"

#include "model/base/text/Ascii.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/Slips.h"

namespace welkin::metar {
namespace {

using GroupSpan = std::span<const std::string_view>;

/// No heading, and no observation from its wind to its temperature, has more groups.
constexpr std::size_t farthestLook = 16;

GroupSpan groupsAhead(GroupSpan groups, std::size_t from) {
    return groups.subspan(from).first(std::min(groups.size() - from, farthestLook));
}

/// Whether a wind and a visibility come next, so that figures before them are neither.
bool opensObservation(GroupSpan groups) {
    if (groups.size() < 2 || !isWind(groups[0])) return false;
    const std::size_t visibility = hasShape(groups[1], "dddVddd") && groups.size() > 2 ? 2 : 1;
    return formOf(groups[visibility]) == GroupForm::Visibility;
}

/// For a report without a time: four letters may be the station or weather.
bool isStationAt(GroupSpan groups, std::size_t index) {
    if (!looksLikeStation(groups[index])) return false;
    if (!respeltGroup(groups[index], {})) return true;
    if (index > 0 && groups[index - 1] != "AUTO") return true;
    if (index + 1 == groups.size()) return false;
    const std::string_view next = groups[index + 1];
    const bool isShowerOrStorm =
        isPresentWeather(groups[index]) && isOneOf(groups[index].substr(0, 2), {"SH", "TS", "FZ"});
    return (isWind(next) && !isShowerOrStorm) || isHeadingWord(next) || isDateOrClock(next);
}

/// A day, a year or an hour that stands alone, as in `2 JAN 2027`.
bool isBareFigureOfHeading(GroupSpan groups, std::size_t index) {
    if (groups[index].find_first_not_of("0123456789/.") != std::string_view::npos) return false;
    if (groups[index].size() == 6 && index > 0 && looksLikeStation(groups[index - 1])) return true;
    const auto isDateWord = [](std::string_view group) { return ascii::allLetters(group) && isDateOrClock(group); };
    if (std::ranges::any_of(groups.subspan(index - std::min<std::size_t>(index, 2), std::min<std::size_t>(index, 2)),
                            isDateWord) &&
        groups[index].starts_with("20"))
        return true;
    if (index + 1 < groups.size() && isDateWord(groups[index + 1])) return true;
    const auto wind = std::ranges::find_if(groups.subspan(index), isWindOrSky);
    // No weather comes before the station.
    if (wind != groups.end() && isWind(*wind) && looksLikeStation(wind[-1]) && !respeltGroup(wind[-1], {})) return true;
    return opensObservation({wind, groups.end()});
}

/// Walks along a text until a group shows that another report has begun.
class NextReportFinder {
public:
    explicit NextReportFinder(GroupSpan groups) : m_groups(groups) {}

    std::size_t find() {
        const std::size_t heading = headingLength(m_groups);
        for (std::size_t index = heading; index < m_groups.size(); ++index) {
            if (index > 0 && followsEndMark(index)) return index;
            const bool isAnotherTime = isTime(m_groups[index]);
            if (!isAnotherTime && !isWind(m_groups[index])) continue;
            const std::size_t start = startOfHeading(index, heading);
            if (start > 0 && (isAnotherTime ? timeOpensReport(index, start) : windOpensReport(index, start)))
                return start;
            m_hasWind |= !isAnotherTime;
        }
        return m_groups.size();
    }

private:
    std::string_view gapBefore(std::size_t index) const {
        return {m_groups[index - 1].data() + m_groups[index - 1].size(), m_groups[index].data()};
    }

    bool startsLine(std::size_t index) const {
        return gapBefore(index).find_first_of("\r\n") != std::string_view::npos;
    }

    /// A lone `=` also parts the groups of a memory cell's text, so more has to speak for a new report.
    bool followsEndMark(std::size_t index) const {
        const std::string_view gap = gapBefore(index);
        if (gap.size() < 2 || gap.find('=') == std::string_view::npos) return false;
        return std::ranges::any_of(groupsAhead(m_groups, index), [](std::string_view group) {
            const GroupForm form = formOf(group);
            return isTime(group) || (form != GroupForm::Malformed && form < GroupForm::Supplement);
        });
    }

    /// Goes back from a time or a wind over the station, the type and the date.
    std::size_t startOfHeading(std::size_t index, std::size_t earliest) const {
        const std::size_t anchor = index;
        bool hasStation = false;
        for (; index > earliest && anchor - index < farthestLook; --index) {
            const std::string_view before = m_groups[index - 1];
            const bool isStation = !hasStation && looksLikeStation(before) && !isHeadingWord(before) &&
                                   !startsLine(index) && !endsObservation(before) && !isColourState(before);
            if (!isStation && (before == "NIL" || isTime(before) || (!isHeadingWord(before) && !isDateOrClock(before))))
                break;
            hasStation |= isStation;
        }
        return index;
    }

    /// Whether a forecast or the remarks have begun. Calls must not go backwards.
    bool isPastObservation(std::size_t index) {
        for (; m_looked < index; ++m_looked)
            m_isPastObservation |= endsObservation(m_groups[m_looked]) || isColourState(m_groups[m_looked]);
        return m_isPastObservation;
    }

    /// Remarks hold times too, such as that of the next forecast.
    bool timeOpensReport(std::size_t index, std::size_t start) {
        if (!isPastObservation(start) || isReportType(m_groups[start])) return true;
        if (index + 1 == m_groups.size()) return false;
        const std::string_view next = m_groups[index + 1];
        return isHeadingWord(next) || hasShape(next, "dddd/dddd") || isWindOrSky(next) || next.ends_with("KT") ||
               (start < index && startsLine(start));
    }

    /// Forecasts and remarks hold winds too, but no temperature after them.
    bool windOpensReport(std::size_t index, std::size_t start) {
        if (!m_hasWind) return false;
        if (isReportType(m_groups[start]) || m_groups[start - 1] == "NOSIG") return true;
        if (isWind(m_groups[index - 1])) return false;
        if (startsLine(start) && !isPastObservation(start)) return true;
        if (!opensObservation(m_groups.subspan(index))) return false;
        if (start < index && !isPastObservation(start)) return true;
        for (const std::string_view group : groupsAhead(m_groups, index + 1)) {
            if (isWind(group) || isTime(group) || endsObservation(group)) break;
            if (formOf(group) == GroupForm::Temperature) return true;
        }
        return false;
    }

    GroupSpan m_groups;
    bool m_hasWind = false;
    bool m_isPastObservation = false;
    std::size_t m_looked = 0;
};

} // namespace

std::size_t headingLength(std::span<const std::string_view> groups) {
    groups = groupsAhead(groups, 0);
    // All that precedes the time is heading, whatever it looks like.
    const auto time = std::ranges::find_if(groups, isTime);
    const bool hasTime = time != groups.end() && std::none_of(groups.begin(), time, [](std::string_view group) {
                             return group.size() != 4 && isWindOrSky(group);
                         });
    std::size_t length = hasTime ? static_cast<std::size_t>(time - groups.begin()) + 1 : 0;
    bool hasStation = hasTime;
    for (; length < groups.size() && !isWind(groups[length]); ++length) {
        const std::string_view group = groups[length];
        if (isHeadingWord(group) || isDateOrClock(group) || isBareFigureOfHeading(groups, length)) continue;
        if (hasStation || !isStationAt(groups, length)) break;
        hasStation = true;
    }
    // What follows a report that is missing belongs to the next one.
    const auto heading = groups.first(length);
    const auto missing = std::ranges::find(heading, "NIL");
    return missing == heading.end() ? length : static_cast<std::size_t>(missing - heading.begin()) + 1;
}

std::size_t firstReportLength(std::span<const std::string_view> groups) {
    return NextReportFinder(groups).find();
}

std::vector<std::string_view> splitReports(std::string_view text) {
    const std::string upper = ascii::uppered(text);
    const Groups groups = splitGroups(upper);
    std::vector<std::string_view> reports;
    for (GroupSpan rest = groups; !rest.empty();) {
        const GroupSpan report = rest.first(firstReportLength(rest));
        const auto begin = static_cast<std::size_t>(report.front().data() - upper.data());
        const auto end = static_cast<std::size_t>(report.back().data() - upper.data()) + report.back().size();
        reports.push_back(text.substr(begin, end - begin));
        rest = rest.subspan(report.size());
    }
    return reports;
}

} // namespace welkin::metar
