#include "model/weather/archive/Heading.h"

#include "model/base/text/Ascii.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/ReportBounds.h"
#include "model/weather/taf/Taf.h"

namespace welkin::archive {
namespace {

using metar::isHeadingWord;
using metar::isWindOrSky;

bool isStation(std::string_view group) {
    // American archives drop the K.
    const bool hasShape = metar::looksLikeStation(group) || (group.size() == 3 && ascii::allLetters(group));
    return hasShape && !isHeadingWord(group) && !metar::isDateOrClock(group) && !metar::endsObservation(group);
}

bool opensBody(std::string_view group) {
    return isHeadingWord(group) || taf::isValidity(group) || isWindOrSky(group) || group.ends_with("KT") ||
           group.ends_with("MPS");
}

void readMarks(GroupSpan groups, Heading& heading) {
    for (const std::string_view group : groups.subspan(heading.begin, heading.end - heading.begin)) {
        heading.isCorrection |=
            isHeadingWord(group) && (group.starts_with("CO") || group.starts_with("CC") || group == "AMD");
        heading.isMissing |= group == "NIL";
    }
}

/// Takes the group at `index` for a time, and gathers what belongs to it, back to `earliest`.
Heading headingAround(GroupSpan groups, std::size_t index, std::size_t earliest) {
    Heading heading{.begin = index, .end = index + 1};
    for (; heading.begin > earliest; --heading.begin) {
        const std::string_view before = groups[heading.begin - 1];
        if (heading.station.empty() && isStation(before))
            heading.station = before;
        else if (!isHeadingWord(before) || before == "NIL" || before == "CNL")
            break;
    }
    // A forecast may have only its validity, which then belongs to its body too.
    const bool isValidity = metar::hasShape(groups[index], "dddd/dddd");
    heading.time = metar::readDayTime(groups[index].substr(0, isValidity ? 4 : 6));
    if (isValidity)
        heading.end = index;
    else
        while (heading.end < groups.size() && isHeadingWord(groups[heading.end]) &&
               !metar::isReportType(groups[heading.end]))
            ++heading.end;
    readMarks(groups, heading);
    return heading;
}

} // namespace

std::vector<Heading> findHeadings(GroupSpan groups, bool startsInRemarks) {
    std::vector<Heading> headings;
    bool followsWeather = false;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const std::string_view group = groups[index];
        const bool isTimeOfChange = index > 0 && groups[index - 1] == "FM";
        if (isTimeOfChange || (!metar::isTime(group) && !taf::isValidity(group))) {
            followsWeather = followsWeather || isWindOrSky(group) || group == "RMK";
            continue;
        }
        const Heading heading = headingAround(groups, index, headings.empty() ? 0 : headings.back().end);
        const bool hasType = metar::isReportType(groups[heading.begin]);
        const bool hasStation = !heading.station.empty();
        const bool hasBody = index + 1 < groups.size() && opensBody(groups[index + 1]);
        const bool isFirst = headings.empty() && !followsWeather;
        // Figures without a Z could be much else, so more has to speak for them.
        const bool isPlainStation = hasStation && !metar::isPresentWeather(heading.station);
        const bool opensReport =
            metar::isTime(group)
                ? hasType || (hasBody && (hasStation || isFirst)) || (hasStation && isFirst && !startsInRemarks)
                : hasStation && (hasType || (isPlainStation && hasBody && isFirst));
        if (opensReport) headings.push_back(heading);
    }
    return headings;
}

Heading leadingHeading(GroupSpan groups) {
    Heading heading{.end = metar::headingLength(groups)};
    for (const std::string_view group : groups.first(heading.end)) {
        if (isStation(group)) heading.station = group;
        if (metar::isTime(group)) heading.time = metar::readDayTime(group.substr(0, 6));
    }
    readMarks(groups, heading);
    return heading;
}

} // namespace welkin::archive
