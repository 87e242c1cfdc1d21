#include "app/cli/live/CtlHistory.h"

#include "app/cli/Output.h"
#include "model/viewing/timeline/TimeText.h"
#include "netsync/history/HistoryFrames.h"
#include "netsync/history/HistoryText.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <iostream>

namespace welkin::cli {
namespace {

struct HistoryHelp {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

constexpr int entriesBeforeFollowing = 20;

std::optional<QDateTime> realTimeIn(const std::string& typed) {
    const QString text = QString::fromStdString(typed);
    if (auto time = net::lastTimeOfDay(text, QDateTime::currentDateTime())) return time;
    const std::optional<Instant> instant = findInstant(text);
    if (!instant) return std::nullopt;
    return QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(instant->time_since_epoch().count()), Qt::UTC);
}

tl::expected<void, QString> takeTimes(const HistoryOptions& options, net::HistoryQuery& query) {
    for (const auto* typed : {&options.at, &options.from, &options.to})
        if (*typed && !realTimeIn(**typed))
            return tl::make_unexpected(
                HistoryHelp::tr("'%1' is no time. Write 03:00, 2027-01-04T03:00+01:00 or Unix milliseconds.")
                    .arg(QString::fromStdString(**typed)));
    if (options.at) query.setAround(*realTimeIn(*options.at));
    if (options.from) query.from = realTimeIn(*options.from);
    if (options.to) query.to = realTimeIn(*options.to);
    // A bare hour at the end is the next one after the start.
    if (options.from && options.to)
        if (const auto to =
                net::lastTimeOfDay(QString::fromStdString(*options.to), query.from->toLocalTime().addDays(1)))
            query.to = to;
    return {};
}

void printEntry(const net::HistoryEntry& entry, bool asJson) {
    if (asJson) return printJson(net::historyEntryJson(entry));
    const QString line = QStringLiteral("%1  %2  %3").arg(net::localTimeText(entry.time), actorText(entry), entry.text);
    printResult(printable(line).toStdString());
}

} // namespace

void declareHistoryOptions(CLI::App& command, HistoryOptions& options) {
    const auto add = [&](const char* name, auto& value, const char* shape, const QString& help) {
        return command.add_option(name, value, help.toStdString())->type_name(shape);
    };
    CLI::Option* at =
        add("--at", options.at, "TIME", HistoryHelp::tr("history: within 15 minutes of that real time, such as 03:00"));
    add("--from", options.from, "TIME", HistoryHelp::tr("history: from that real time on"))->excludes(at);
    add("--to", options.to, "TIME", HistoryHelp::tr("history: before that real time"))->excludes(at);
    add("--who", options.who, "NAME", HistoryHelp::tr("history: only what that person or resource did"));
    add("--kind", options.kinds, "KIND", HistoryHelp::tr("history: only entries of that kind. May be repeated"))
        ->allow_extra_args(false)
        ->check(CLI::IsMember(std::vector<std::string>(net::historyKindNames.begin(), net::historyKindNames.end())));
    add("--last", options.last, "N", HistoryHelp::tr("history: only the newest N entries"));
    command.add_flag("--follow", options.follows,
                     HistoryHelp::tr("history: go on printing new entries as they come").toStdString());
}

bool asksForHistory(const CtlOptions& options) {
    return !options.command.empty() && options.command.front() == "history";
}

tl::expected<net::HistoryQuery, QString> historyQueryOf(const CtlOptions& options) {
    const HistoryOptions& wanted = options.history;
    if (!asksForHistory(options)) {
        if (wanted == HistoryOptions()) return net::HistoryQuery();
        return tl::make_unexpected(HistoryHelp::tr("%1 are only for the command history.")
                                       .arg("--at, --from, --to, --who, --kind, --last, --follow"));
    }
    if (options.length)
        return tl::make_unexpected(HistoryHelp::tr("%1 cannot be used with %2.").arg("--for", "history"));
    if (wanted.last.value_or(0) < 0) return tl::make_unexpected(HistoryHelp::tr("--last takes 0 or more."));
    net::HistoryQuery query{.who = QString::fromStdString(wanted.who.value_or(""))};
    for (const std::string& word : std::span(options.command).subspan(1)) query.words << QString::fromStdString(word);
    for (const std::string& kind : wanted.kinds) query.kinds.insert(*net::historyKindNamed(kind));
    if (const auto taken = takeTimes(wanted, query); !taken) return tl::make_unexpected(taken.error());
    return query;
}

std::unique_ptr<net::HistoryFeed> printHistory(net::Link& link, const CtlOptions& options, authority::ScopeId bucket,
                                               const std::function<void(ExitStatus)>& done) {
    net::HistoryQuery query = historyQueryOf(options).value();
    if (bucket) query.scope.emplace(bucket);
    std::optional<int> last = options.history.last;
    if (options.history.follows && !last && !query.from) last = entriesBeforeFollowing;
    auto feed = std::make_unique<net::HistoryFeed>(link, query, last);
    QObject::connect(feed.get(), &net::HistoryFeed::found,
                     [&options, done](const std::vector<net::HistoryEntry>& entries, bool isLast) {
                         for (const net::HistoryEntry& entry : entries) printEntry(entry, options.json);
                         std::cout.flush();
                         if (isLast && !options.history.follows) done(ExitStatus::Done);
                     });
    QObject::connect(feed.get(), &net::HistoryFeed::refused, [&link, &options, done](const std::string& refusal) {
        const bool isLost = refusal == net::refusal::connectionLost || refusal == net::refusal::notAttached;
        if (isLost && options.history.follows) return;
        // Not among the results, each of which is an entry.
        for (const QString& remark : {QString::fromStdString(refusal), net::historyAdvice(refusal), link.limitation()})
            if (!remark.isEmpty()) printRemark(printable(remark));
        done(ExitStatus::BadInput);
    });
    return feed;
}

} // namespace welkin::cli
