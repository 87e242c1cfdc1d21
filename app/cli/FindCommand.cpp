#include "app/cli/Console.h"
#include "model/find/Find.h"
#include "model/text/Numbers.h"
#include "model/timeline/TimeText.h"

#include <QCoreApplication>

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
        const Result<Course> course =
            courseOf(*opened, m_options.choosing, m_options.answering.reading(), m_options.seed);
        if (!course) return refusal(*opened->document, course.error());

        const std::vector<Showing> changing = course->changing();
        m_wish.where = course->chosenPlace().value_or(changing.empty() ? Showing() : changing.front());
        if (m_wish.where.kind == Showing::Kind::Scheduler)
            m_wish.kind = presetNamed(opened->project, m_wish.kind).value_or(Showing{.name = m_wish.kind}).name;
        // A table runs on whether anyone plays or not. The others start with their world.
        const bool isTable = m_wish.where.kind == Showing::Kind::Place;
        const Instant from = m_at.value_or(isTable ? Instant(std::chrono::system_clock::now()) : course->start());
        const Result<Sightings> found = findWeather(*course, m_wish, from);
        if (!found) return refusal(*opened->document, found.error());
        if (found->lacksClock) printRemark(lackingClockText());
        if (m_options.answering.json)
            printJson(*found, from);
        else
            printWords(*found, *course, from);
        return opened->status;
    }

private:
    QString readOptions() {
        m_wish = {.kind = m_options.kind, .phase = m_options.phase, .hours = parseHourRange(m_options.hours)};
        if (!m_options.hours.empty() && !m_wish.hours) return tr("--hours takes a range such as 22:00..04:00.");
        if (m_wish.kind.empty() && m_wish.phase.empty() && !m_wish.hours)
            return tr("Say what to find: a kind of weather, --phase or --hours.");
        bool isNumber = false;
        m_wish.above = QString::fromStdString(m_options.above).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(m_wish.above) || m_wish.above < 0)
            return tr("--above takes an intensity from 0 to 1.");
        m_at = parseInstant(m_options.at);
        if (!m_options.at.empty() && (!m_at || abs(m_at->time_since_epoch()) > farthestTime))
            return tr("--at takes Unix milliseconds or an ISO 8601 time.");
        return {};
    }

    static std::string countOf(WholeInstant time) { return std::to_string(time.time_since_epoch().count()); }

    static std::string jsonOf(const std::optional<Stretch>& stretch) {
        return stretch ? R"({"ms":)" + countOf(stretch->begin) + R"(,"untilMs":)" + countOf(stretch->end) + '}'
                       : "null";
    }

    static void printJson(const Sightings& found, Instant from) {
        printResult(R"({"never":)" + std::string(found.never ? "true" : "false") + R"(,"now":)" +
                    jsonOf(found.present) + R"(,"next":)" + jsonOf(found.next) + R"(,"previous":)" +
                    jsonOf(found.previous) + R"(,"share":)" + javaScriptText(found.share) + R"(,"ms":)" +
                    countOf(wholeInstant(from)) + R"(,"reachMs":)" + std::to_string(found.reach.count()) + '}');
    }

    void printWords(const Sightings& found, const Course& course, Instant from) const {
        if (found.never) return printResult(neverText(*found.never, course, m_wish).toStdString());
        const QString reach = durationText(found.reach);
        if (found.share == 1 && found.present && found.present->begin <= wholeInstant(from) - found.reach)
            return printResult(tr("That holds all the time, for %1 either way.").arg(reach).toStdString());
        const auto print = [&](const QString& label, const std::optional<Stretch>& stretch) {
            const QString text =
                stretch ? tr("%1 (%2 in the world), for %3")
                              .arg(instantText(stretch->begin), hourText(course.daylight().hourAt(stretch->begin)),
                                   durationText(stretch->length()))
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
    Wish m_wish;
    std::optional<Instant> m_at;
};

} // namespace

ExitStatus find(const FindOptions& options) {
    return Finder(options).run();
}

} // namespace welkin::cli
