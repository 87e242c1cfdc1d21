#include "app/cli/Output.h"
#include "app/cli/live/CtlHistory.h"
#include "app/cli/live/LiveCommands.h"
#include "app/cli/live/PasswordPrompt.h"
#include "model/base/text/Ascii.h"
#include "model/open77/plan/CommandLines.h"
#include "model/open77/plan/Commands.h"
#include "netsync/console/LineReader.h"
#include "netsync/link/Frames.h"
#include "netsync/rcon/WeatherConsole.h"
#include "netsync/server/WatchedFiles.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>

#include <nlohmann/json.hpp>

#include <deque>
#include <iostream>

namespace welkin::cli {
namespace {

using net::Json;

/// A state without an epoch was pieced together from a status line, which leaves the rest unknown rather than zero.
Json knownPartOf(const authority::Answer& answer) {
    Json json = net::answerJson(answer);
    if (answer && answer->epoch == 0)
        for (const char* name : {"authorityEpoch", "weatherRevision", "weatherPreset", "weatherPriority",
                                 "transitionSeconds", "weatherTransitionRemainingMs"})
            json["state"].erase(name);
    return json;
}

/// Sends the command, or each line of standard input, and prints the answers in the order asked.
class Control : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Control)

public:
    Control(net::Link& link, const CtlOptions& options, authority::ScopeId scope)
        : m_link(link), m_options(options), m_scope(scope) {
        connect(&link, &net::Link::statusChanged, this, &Control::followStatus);
        connect(&link, &net::Link::passwordNeeded, this, [this] {
            // Once only: failed logins lock the address.
            m_link.givePassword(std::exchange(m_askedPassword, true) ? QString() : askPassword(tr("Password: ")));
        });
    }

    ExitStatus run() {
        QTimer::singleShot(0, &m_link, &net::Link::open);
        m_loop.exec();
        remarkOnPlan();
        return m_status;
    }

private:
    struct Line {
        QString text;
        bool ok;
    };

    void followStatus() {
        using Phase = net::LinkStatus::Phase;
        const net::LinkStatus& status = m_link.status();
        if (status.phase == Phase::Failed || status.phase == Phase::Waiting) {
            printRemark(printable(QStringLiteral("%1: %2").arg(QString::fromStdString(m_options.url), status.detail)));
            // Only `history --follow` waits for the server to come back.
            if (status.phase == Phase::Waiting && m_started) return;
            m_status = ExitStatus::BadInput;
            return m_loop.quit();
        }
        if (status.phase != Phase::Attached || std::exchange(m_started, true)) return;
        if (m_scope || !m_options.bucket) return begin();
        m_link.readPlan([this] {
            const auto named = plan::scopeNamed(m_link.plan().plan, *m_options.bucket);
            if (named) {
                m_scope = *named;
                return begin();
            }
            m_inputEnded = true;
            takeReply(m_answers.emplace_back(), {false, named.error()});
        });
    }

    void begin() {
        if (asksForHistory(m_options)) return showHistory();
        if (!m_options.command.empty()) {
            m_inputEnded = true;
            return sendCommand(ascii::join(m_options.command, " "));
        }
        m_input.emplace();
        connect(&*m_input, &net::LineReader::lineRead, this,
                m_options.json ? &Control::sendCall : &Control::sendCommand);
        connect(&*m_input, &net::LineReader::ended, this, [this] {
            m_inputEnded = true;
            printReady();
        });
    }

    void showHistory() {
        m_history = printHistory(m_link, m_options, m_scope, [this](ExitStatus status) {
            m_status = status;
            m_loop.quit();
        });
    }

    void sendCommand(const std::string& line) {
        std::optional<Line>& slot = m_answers.emplace_back();
        // Any other command would take the length for one more argument.
        if (m_options.length && !plan::isPlanCommand(timed(line)))
            return takeReply(slot, {false, plan::refusal::cannotBeTimed});
        m_link.command(QString::fromStdString(timed(line)), m_scope,
                       [this, &slot](const authority::CommandReply& reply) { takeReply(slot, reply); });
    }

    std::string timed(const std::string& line) const {
        return m_options.length ? line + " for=" + *m_options.length : line;
    }

    void takeReply(std::optional<Line>& slot, const authority::CommandReply& reply) {
        const QString json = net::frameText({{"ok", reply.ok}, {reply.ok ? "text" : "refusal", reply.text}});
        slot = Line{m_options.json ? json : QString::fromStdString(reply.text), reply.ok};
        explain(reply.ok ? std::string() : reply.text);
        printReady();
    }

    void sendCall(const std::string& line) {
        const auto answered = [this, &slot = m_answers.emplace_back()](const authority::Answer& answer) {
            slot = Line{net::frameText(knownPartOf(answer)), answer.has_value()};
            explain(answer ? std::string() : answer.error());
            printReady();
        };
        const tl::expected<Json, QString> json = net::parseJson(line);
        if (!json) return answered(tl::make_unexpected("malformed_message"));
        const std::optional<authority::Call> call = net::callFrom(*json);
        if (!call) return answered(tl::make_unexpected(net::refusal::unknownCall));
        if (!m_scope) return makeCall(*call, answered);
        const authority::Call addressed = call->on(m_scope);
        if (call->bucket() != authority::Value() && call->bucket() != addressed.bucket())
            return answered(tl::make_unexpected(authority::refusal::invalidBucket));
        makeCall(addressed, answered);
    }

    /// For a while, it goes as the command that does the same, and the state is read right after.
    void makeCall(const authority::Call& call, const net::Link::OnAnswer& answered) {
        if (!m_options.length || call.verb == authority::Verb::GetState) return m_link.call(call, answered);
        if (call.verb == authority::Verb::ClearBucket)
            return answered(tl::make_unexpected(plan::refusal::cannotBeTimed));
        const auto line = rcon::commandLineFor(call.on({}));
        if (!line) return answered(tl::make_unexpected(line.error()));
        const authority::ScopeId scope = authority::bucketOf(call.bucket());
        if (!scope && call.bucket() != authority::Value())
            return answered(tl::make_unexpected(authority::refusal::invalidBucket));
        const auto reply = std::make_shared<authority::CommandReply>();
        m_link.command(QString::fromStdString(timed(line->toStdString())), scope,
                       [reply](const authority::CommandReply& given) { *reply = given; });
        m_link.call(authority::Call{authority::Verb::GetState, {}}.on(scope), [=](const authority::Answer& state) {
            answered(reply->ok ? state : tl::make_unexpected(reply->text.substr(0, reply->text.find(": "))));
        });
    }

    void remarkOnPlan() const {
        const net::LivePlan& live = m_link.plan();
        if (!live.isKept && live.plan != plan::Plan())
            printRemark(tr("This server will lose its plan when it restarts."));
        if (live.runsOutSoon(net::steadyNow() + live.clockLead))
            printRemark(tr("The server knows its weekly rules only until %1. Send weather.plan.renew.")
                            .arg(QString::fromStdString(dateText(dateOf(LocalTime(live.reach->time_since_epoch()))))));
    }

    /// The server's own words are Open77's, which are short.
    QString adviceOn(const std::string& refusal) const {
        if (refusal == "plan_unavailable" || refusal == "unknown_bucket_name") return m_link.whyNoPlan();
        if (refusal == authority::refusal::unknownWeather && !m_link.catalogue().presets.empty()) {
            QStringList names;
            for (const authority::Preset& each : m_link.catalogue().presets) names << QString::fromStdString(each.name);
            return tr("The server's presets are %1.").arg(names.join(u", "));
        }
        if (refusal == "permission_denied:default" || refusal.starts_with("permission_denied:bucket:"))
            return tr("This identity may change only some buckets. Name one of them with --bucket.");
        return m_link.limitation();
    }

    void explain(const std::string& refusal) {
        const QString why = adviceOn(refusal);
        if (!refusal.empty() && !why.isEmpty() && !std::exchange(m_explained, true)) printRemark(printable(why));
    }

    void printReady() {
        for (; !m_answers.empty() && m_answers.front(); m_answers.pop_front()) {
            const auto& [text, ok] = *m_answers.front();
            if (!ok) m_status = ExitStatus::BadInput;
            for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts))
                ok || m_options.json ? printResult(printable(line).toStdString()) : printRemark(printable(line));
            if (m_input) m_input->done();
        }
        std::cout.flush();
        if (m_inputEnded && m_answers.empty()) m_loop.quit();
    }

    net::Link& m_link;
    const CtlOptions& m_options;
    authority::ScopeId m_scope;
    QEventLoop m_loop;
    std::optional<net::LineReader> m_input;
    std::unique_ptr<net::HistoryFeed> m_history;
    std::deque<std::optional<Line>> m_answers;
    ExitStatus m_status = ExitStatus::Done;
    bool m_started = false;
    bool m_inputEnded = false;
    bool m_askedPassword = false;
    bool m_explained = false;
};

} // namespace

ExitStatus ctl(const CtlOptions& options) {
    const auto refuseWith = [](const QString& why, ExitStatus status) {
        printRemark(printable(why));
        return status;
    };
    const authority::ScopeId scope = authority::bucketOf(authority::numberOf(options.bucket.value_or("")).value_or(-1));
    if (options.bucket && !scope && !plan::isName(*options.bucket))
        return refuseWith(Control::tr("--bucket takes a whole number from 0 to 4294967295, or a bucket's name"),
                          ExitStatus::WrongUsage);
    if (options.length && !plan::isLength(plan::parseLength(*options.length)))
        return refuseWith(Control::tr("--for takes seconds, or a length such as 1h30m, from 1 second to 366 days"),
                          ExitStatus::WrongUsage);
    if (const auto query = historyQueryOf(options); !query) return refuseWith(query.error(), ExitStatus::WrongUsage);
    const auto settings =
        options.config ? net::readSettings(QString::fromStdString(*options.config)) : net::ServerSettings();
    if (!settings) return refuseWith(settings.error(), ExitStatus::BadInput);
    const auto link = net::makeLink({.url = QUrl(QString::fromStdString(options.url), QUrl::StrictMode),
                                     .identityFile = QString::fromStdString(options.identity.value_or("")),
                                     .certificateFile = QString::fromStdString(options.certificate.value_or("")),
                                     .follows = options.history.follows});
    if (link) (*link)->assumePresets(settings->config, settings->looks);
    return link ? Control(**link, options, scope).run() : refuseWith(link.error(), ExitStatus::BadInput);
}

} // namespace welkin::cli
