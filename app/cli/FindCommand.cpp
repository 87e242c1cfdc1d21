#include "app/cli/Output.h"
#include "model/base/text/Numbers.h"
#include "model/viewing/find/Find.h"
#include "model/viewing/moment/ConditionsJson.h"
#include "model/viewing/timeline/TimeText.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

namespace welkin::cli {
namespace {

class Finder {
    Q_DECLARE_TR_FUNCTIONS(Finder)

public:
    explicit Finder(const FindOptions& options) : m_options(options) {}

    ExitStatus run() {
        if (const QString problem = readOptions(); !problem.isEmpty()) {
            printRemark(problem);
            return ExitStatus::WrongUsage;
        }
        const auto opened = openForAnswers(m_options.file, m_options.choosing);
        if (!opened) return ExitStatus::BadInput;
        const Result<WorldTimeline> worldTimeline =
            worldTimelineOf(*opened, m_options.choosing, m_options.answering.reading(), m_options.seed);
        if (!worldTimeline) return refusal(*opened->document, worldTimeline.error());

        const std::vector<WeatherSourceId> changing = worldTimeline->changing();
        m_query.where = worldTimeline->chosenPlace().value_or(changing.empty() ? WeatherSourceId() : changing.front());
        if (m_query.where.kind == WeatherSourceId::Kind::Scheduler)
            m_query.kind =
                presetNamed(opened->contents, m_query.kind).value_or(WeatherSourceId{.name = m_query.kind}).name;
        // A table runs on whether anyone plays or not. The others start with their world.
        const bool isTable = m_query.where.kind == WeatherSourceId::Kind::Place;
        const Instant from =
            m_at.value_or(isTable ? Instant(std::chrono::system_clock::now()) : worldTimeline->start());
        const Result<Matches> found = findWeather(*worldTimeline, m_query, from);
        if (!found) return refusal(*opened->document, found.error());
        if (found->lacksClock) printRemark(lackingClockText());
        if (m_options.answering.json)
            printJson(jsonOf(*found, from));
        else
            printWords(*found, *worldTimeline, from);
        return opened->status;
    }

private:
    QString readOptions() {
        m_query = {.kind = m_options.kind, .phase = m_options.phase, .hours = parseHourRange(m_options.hours)};
        if (!m_options.hours.empty() && !m_query.hours) return tr("--hours takes a range such as 22:00..04:00.");
        if (m_query.kind.empty() && m_query.phase.empty() && !m_query.hours)
            return tr("Say what to find: a kind of weather, --phase or --hours.");
        bool isNumber = false;
        m_query.above = QString::fromStdString(m_options.above).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(m_query.above) || m_query.above < 0)
            return tr("--above takes an intensity from 0 to 1.");
        m_at = parseInstant(m_options.at);
        if (!m_options.at.empty() && (!m_at || abs(m_at->time_since_epoch()) > farthestTime))
            return tr("--at takes Unix milliseconds or an ISO 8601 time.");
        return {};
    }

    static std::int64_t countOf(WholeInstant time) { return time.time_since_epoch().count(); }

    static nlohmann::ordered_json jsonOf(const std::optional<TimeRange>& range) {
        if (!range) return nullptr;
        return {{"ms", countOf(range->begin)}, {"untilMs", countOf(range->end)}};
    }

    static nlohmann::ordered_json jsonOf(const Matches& found, Instant from) {
        return {{"never", found.never && !found.mayComeUntimed},
                {"now", jsonOf(found.present)},
                {"next", jsonOf(found.next)},
                {"previous", jsonOf(found.previous)},
                {"share", jsonNumber(found.share)},
                {"ms", countOf(wholeInstant(from))},
                {"reachMs", found.reach.count()},
                {"mayComeUntimed", found.mayComeUntimed}};
    }

    void printWords(const Matches& found, const WorldTimeline& worldTimeline, Instant from) const {
        if (found.never) return printResult(neverText(*found.never, worldTimeline, m_query).toStdString());
        const QString reach = durationText(found.reach);
        if (found.share == 1 && found.present && found.present->begin <= wholeInstant(from) - found.reach)
            return printResult(tr("That holds all the time, for %1 either way.").arg(reach).toStdString());
        const auto print = [&](const QString& label, const std::optional<TimeRange>& timeRange) {
            const QString text = timeRange ? tr("%1 (%2 game time), for %3")
                                                 .arg(instantText(timeRange->begin),
                                                      hourText(worldTimeline.daylight().hourAt(timeRange->begin)),
                                                      durationText(timeRange->length()))
                                           : tr("not within %1").arg(reach);
            printResult((label.leftJustified(9) + u' ' + text).toStdString());
        };
        print(tr("previous"), found.previous);
        if (found.present) print(tr("now"), found.present);
        print(tr("next"), found.next);
        printResult(
            tr("%1 %2 of the next %3").arg(tr("share").leftJustified(9), shareText(found.share), reach).toStdString());
    }

    const FindOptions& m_options;
    WeatherQuery m_query;
    std::optional<Instant> m_at;
};

} // namespace

ExitStatus find(const FindOptions& options) {
    return Finder(options).run();
}

} // namespace welkin::cli
