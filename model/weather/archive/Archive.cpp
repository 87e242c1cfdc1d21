#include "model/weather/archive/Archive.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/files/PlainText.h"
#include "model/base/text/Encoding.h"
#include "model/weather/archive/Dating.h"
#include "model/weather/archive/StationReader.h"

#include <QCoreApplication>

#include <map>

namespace welkin::archive {
namespace {

using BulletinList = std::vector<const Bulletin*>;

/// Its own, or else that of a date line that stands right before it.
std::optional<metar::DayTime> dayTimeOf(const Bulletin& bulletin, const std::vector<DateLine>& dateLines) {
    if (bulletin.heading.time || !bulletin.followsDateLine) return bulletin.heading.time;
    const DateLine& line = dateLines[bulletin.dateLine];
    if (!line.timeOfDay || std::ranges::count(line.dates, line.dates[0]) < std::ssize(line.dates)) return std::nullopt;
    return metar::DayTime{static_cast<int>(static_cast<unsigned>(line.dates[0].day())), *line.timeOfDay};
}

/// Dates each run of bulletins that share a date line.
std::vector<DatedBulletin> dated(const BulletinList& bulletins, const std::vector<DateLine>& dateLines, Date date,
                                 Findings& findings) {
    std::vector<DatedBulletin> result;
    for (std::size_t first = 0, last = 0; first < bulletins.size(); first = last) {
        const std::size_t dateLine = bulletins[first]->dateLine;
        std::vector<metar::DayTime> times;
        for (; last < bulletins.size() && bulletins[last]->dateLine == dateLine; ++last)
            times.push_back(*dayTimeOf(*bulletins[last], dateLines));
        const Instants instants = dateLines.empty() ? datedAround(std::chrono::year_month_day(date), times)
                                                    : datedBy(dateLines[dateLine], times);
        for (std::size_t index = first; index < last; ++index) {
            if (const std::optional<Instant>& time = instants[index - first])
                result.push_back({bulletins[index], *time});
            else
                findings.about(bulletins[index]->line, ReportCode::ReportWithoutTime, bulletins[index]->text);
        }
    }
    return result;
}

/// In the order in which the stations first appear. Bulletins that cannot be placed in time are named instead.
std::vector<BulletinList> byStation(Bulletins& bulletins) {
    std::vector<BulletinList> lists;
    std::map<std::string_view, std::size_t> places;
    for (const Bulletin& bulletin : bulletins.all) {
        if (bulletin.heading.isMissing) {
            bulletins.findings.about(bulletin.line, ReportCode::ReportMissing, bulletin.text);
        } else if (!dayTimeOf(bulletin, bulletins.dateLines)) {
            bulletins.findings.about(bulletin.line, ReportCode::ReportWithoutTime, bulletin.text);
        } else {
            const auto [place, isNew] = places.emplace(bulletin.heading.station, lists.size());
            if (isNew) lists.emplace_back();
            lists[place->second].push_back(&bulletin);
        }
    }
    return lists;
}

auto refuseAsTooMany() {
    return refuse(ReportCode::TooManyReports, {QString::number(mostReports), QString::number(mostMegabytes)});
}

} // namespace

QString Station::label() const {
    return name.empty() ? QCoreApplication::translate("Archive", "no station") : fromUtf8(name);
}

std::optional<Finding> Archive::mixedStations() const {
    constexpr std::size_t mostNamed = 12;
    if (stations.size() < 2) return std::nullopt;
    QStringList names;
    for (const Station& station : std::span(stations).first(std::min(stations.size(), mostNamed)))
        names << QCoreApplication::translate("Archive", "%1 (line %2)")
                     .arg(station.label(), QString::number(station.line));
    if (stations.size() > mostNamed) names << QStringLiteral("…");
    return Finding{stations[1].line, {ReportCode::MixedStations, {}, {names.join(u", ")}}};
}

Result<Archive> readArchive(std::string_view text, Date date) {
    // A forecast takes several lines.
    constexpr std::size_t mostLines = 5 * mostReports;
    if (text.size() > mostMegabytes << 20) return refuseAsTooMany();
    if (const Outcome isText = checkIsPlainText(text, FileId::Root); !isText)
        return tl::make_unexpected(isText.error());
    for (const char end : {'\n', '\r', '='})
        if (std::cmp_greater(std::ranges::count(text, end), mostLines)) return refuseAsTooMany();
    Bulletins bulletins = splitArchive(text);
    if (bulletins.all.size() > mostReports) return refuseAsTooMany();

    Archive archive{.hasDates = !bulletins.dateLines.empty()};
    for (const BulletinList& list : byStation(bulletins)) {
        Station station{list[0]->heading.station, list[0]->line};
        readStation(dated(list, bulletins.dateLines, date, station.findings), station);
        if (!station.periods.empty())
            archive.stations.push_back(std::move(station));
        else
            for (Finding& each : station.findings.list())
                bulletins.findings.add(each.line, each.diagnostic.code, std::move(each.diagnostic.arguments));
    }
    archive.findings = std::move(bulletins.findings);
    return archive;
}

QString utcText(Instant time) {
    const LocalTime utc = Zone(Seconds(0)).toLocal(time);
    return fromUtf8(dateText(dateOf(utc)) + ' ' + clockText(timeOfDay(utc)));
}

} // namespace welkin::archive
