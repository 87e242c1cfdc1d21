#include "app/cli/Output.h"
#include "app/cli/live/CtlHistory.h"
#include "app/cli/live/LiveCommands.h"
#include "app/cli/live/PasswordPrompt.h"
#include "model/base/text/Ascii.h"
#include "netsync/console/LineReader.h"
#include "netsync/link/Frames.h"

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
        m_link.command(QString::fromStdString(line), m_scope, [this, &slot](const authority::CommandReply& reply) {
            const QString json = net::frameText({{"ok", reply.ok}, {reply.ok ? "text" : "refusal", reply.text}});
            slot = Line{m_options.json ? json : QString::fromStdString(reply.text), reply.ok};
            explain(reply.ok ? std::string() : reply.text);
            printReady();
        });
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
        if (!m_scope) return m_link.call(*call, answered);
        const authority::Call addressed = call->on(m_scope);
        if (call->bucket() != authority::Value() && call->bucket() != addressed.bucket())
            return answered(tl::make_unexpected(authority::refusal::invalidBucket));
        m_link.call(addressed, answered);
    }

    void explain(const std::string& refusal) {
        if (!refusal.empty() && !m_link.limitation().isEmpty() && !std::exchange(m_explained, true))
            printRemark(printable(m_link.limitation()));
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
    if (options.bucket && !scope)
        return refuseWith(Control::tr("--bucket takes a whole number from 0 to 4294967295"), ExitStatus::WrongUsage);
    if (const auto query = historyQueryOf(options); !query) return refuseWith(query.error(), ExitStatus::WrongUsage);
    const auto link = net::makeLink({.url = QUrl(QString::fromStdString(options.url), QUrl::StrictMode),
                                     .identityFile = QString::fromStdString(options.identity.value_or("")),
                                     .certificateFile = QString::fromStdString(options.certificate.value_or("")),
                                     .follows = options.history.follows});
    return link ? Control(**link, options, scope).run() : refuseWith(link.error(), ExitStatus::BadInput);
}

} // namespace welkin::cli
