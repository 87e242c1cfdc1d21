#include "model/weather/archive/StationReader.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/files/Sources.h"
#include "model/base/text/Ascii.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/taf/Taf.h"

#include <ranges>

namespace welkin::archive {
namespace {

using metar::Period;

constexpr std::size_t longestBulletin = 4000;

/// A report or a forecast, with all its periods.
struct Issue {
    Instant time;
    bool isCorrection;
    std::size_t line;
    Instant validFrom;
    std::vector<Period> periods; ///< None if it cancels a forecast.

    bool saysTheSameAs(const Issue& other) const {
        return std::ranges::equal(periods, other.periods, [](const Period& one, const Period& another) {
            return one.begin == another.begin && one.end == another.end && one.elements == another.elements;
        });
    }
};

class StationReader {
public:
    explicit StationReader(Station& station) : m_station(station), m_findings(station.findings) {}

    void read(std::span<const DatedBulletin> bulletins) {
        for (const auto& [bulletin, time] : bulletins) {
            const metar::Groups first = metar::splitGroups(bulletin->body().substr(0, longestBulletin));
            if (first.empty() || bulletin->text.size() > longestBulletin)
                m_findings.about(bulletin->line, ReportCode::UnreadableLine, bulletin->text);
            else if (first.back() == "NIL" && first.size() <= 2)
                m_findings.about(bulletin->line, ReportCode::ReportMissing, bulletin->text);
            else if (taf::isValidity(first[0]))
                readForecast(*bulletin, time);
            else
                readObservation(*bulletin, time);
        }
        // Of two for one time, the one that was filed last counts.
        const bool isNewestFirst = bulletins.front().time > bulletins.back().time;
        for (std::vector<Issue>* issues : {&m_observations, &m_forecasts}) {
            if (isNewestFirst) std::ranges::reverse(*issues);
            dropRepeats(*issues);
        }
        nameGaps();
        cutReplacedForecasts();
        for (std::vector<Issue>* issues : {&m_observations, &m_forecasts})
            for (Issue& issue : *issues) std::ranges::move(issue.periods, std::back_inserter(m_station.periods));
        std::ranges::stable_sort(m_station.periods, {}, &Period::reached);
    }

private:
    void readObservation(const Bulletin& bulletin, Instant time) {
        metar::ReadElements read = metar::readElements(bulletin.body());
        metar::Elements& elements = read.elements;
        if (elements.statesNothing()) {
            // A station whose sensors are down sends slashes.
            const bool isSound = metar::formOf(metar::splitGroups(bulletin.body())[0]) != metar::GroupForm::Malformed;
            m_findings.about(bulletin.line, isSound ? ReportCode::ReportMissing : ReportCode::UnreadableLine,
                             bulletin.text);
            return;
        }
        nameSlips(bulletin.line, read.slips);
        if (!read.nextReport.empty()) m_findings.about(bulletin.line, ReportCode::ReportWithoutTime, read.nextReport);
        // One that was cut off after its wind says nothing about rain or fog.
        if (elements.weather.empty() && (!elements.visibility.empty() || !elements.sky.empty()))
            elements.weather = metar::noWeather;
        Period period{.begin = time,
                      .end = time,
                      .elements = std::move(elements),
                      .text = ascii::join(metar::splitGroups(bulletin.text), " "),
                      .line = bulletin.line};
        m_observations.push_back({time, bulletin.heading.isCorrection, bulletin.line, time, {std::move(period)}});
    }

    void readForecast(const Bulletin& bulletin, Instant time) {
        std::optional<taf::Taf> taf = taf::readTaf(bulletin.body(), time);
        if (!taf) return m_findings.about(bulletin.line, ReportCode::BadPeriod, bulletin.text);
        Issue issue{time, bulletin.heading.isCorrection, bulletin.line, taf->begin};
        for (taf::Taf::Part& part : taf->parts) {
            const std::size_t line = bulletin.line + std::count(bulletin.text.data(), part.text.data(), '\n');
            nameSlips(line, part.slips);
            if (!part.period) {
                m_findings.about(line, ReportCode::BadPeriod, part.text);
            } else if (!part.period->elements.statesNothing()) {
                part.period->line = line;
                issue.periods.push_back(std::move(*part.period));
            }
        }
        if (taf->isCancelled) {
            m_findings.about(bulletin.line, ReportCode::ForecastCancelled, bulletin.text);
            issue.validFrom = std::max(time, taf->begin);
        } else if (issue.periods.empty()) {
            return m_findings.about(bulletin.line, ReportCode::UnreadableLine, bulletin.text);
        }
        m_forecasts.push_back(std::move(issue));
    }

    void nameSlips(std::size_t line, const std::vector<metar::Slip>& slips) {
        for (const metar::Slip& slip : slips) {
            if (slip.meant)
                m_findings.add(line, ReportCode::GroupRespelt, {excerptOf(slip.written), excerptOf(*slip.meant)});
            else
                m_findings.about(line, ReportCode::GroupSkipped, slip.written);
        }
    }

    /// Sorts them by time, and keeps one for each.
    void dropRepeats(std::vector<Issue>& issues) {
        std::ranges::stable_sort(issues, {}, [](const Issue& each) { return std::pair(each.time, each.isCorrection); });
        std::vector<Issue> kept;
        for (Issue& issue : issues | std::views::reverse) {
            if (kept.empty() || kept.back().time != issue.time) {
                kept.push_back(std::move(issue));
            } else if (!kept.back().saysTheSameAs(issue)) {
                const Code code = kept.back().isCorrection ? ReportCode::ReportCorrected : ReportCode::ReportsDisagree;
                m_findings.add(issue.line, code, {QString::number(kept.back().line)});
            }
        }
        std::ranges::reverse(kept);
        issues = std::move(kept);
    }

    /// A gap is longer than an hour and than the station's usual pause, or longer than three hours.
    void nameGaps() {
        using namespace std::chrono_literals;
        std::vector<Milliseconds> pauses;
        for (std::size_t index = 1; index < m_observations.size(); ++index)
            pauses.push_back(m_observations[index].time - m_observations[index - 1].time);
        if (pauses.empty()) return;
        const auto median = pauses.begin() + (std::ssize(pauses) - 1) / 2;
        std::ranges::nth_element(pauses, median);
        const Milliseconds longest = std::clamp<Milliseconds>(1.5 * *median, 70min, 3h);
        for (std::size_t index = 1; index < m_observations.size(); ++index) {
            const Issue& before = m_observations[index - 1];
            const Issue& after = m_observations[index];
            if (after.time - before.time > longest)
                m_findings.add(after.line, ReportCode::ReportsGap, {utcText(before.time), utcText(after.time)});
        }
    }

    /// Each forecast holds until one that was issued later takes over.
    void cutReplacedForecasts() {
        const Issue* successor = nullptr;
        for (Issue& issue : m_forecasts | std::views::reverse) {
            if (successor) cut(issue, *successor);
            if (!successor || issue.validFrom < successor->validFrom) successor = &issue;
        }
    }

    void cut(Issue& issue, const Issue& successor) {
        const Instant end = successor.validFrom;
        if (std::ranges::any_of(issue.periods, [=](const Period& each) { return each.end > end; }))
            m_findings.add(issue.line, ReportCode::ForecastReplaced, {utcText(end), QString::number(successor.line)});
        std::erase_if(issue.periods, [=](const Period& each) { return each.begin >= end; });
        for (Period& period : issue.periods) period.end = std::min(period.end, end);
    }

    Station& m_station;
    Findings& m_findings;
    std::vector<Issue> m_observations;
    std::vector<Issue> m_forecasts;
};

} // namespace

void readStation(std::span<const DatedBulletin> bulletins, Station& station) {
    if (!bulletins.empty()) StationReader(station).read(bulletins);
}

} // namespace welkin::archive
