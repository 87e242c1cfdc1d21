#pragma once

#include "netsync/rcon/Connection.h"
#include "netsync/rcon/LogReader.h"

#include <memory>

namespace welkin::rcon {

/// How long to wait for things. Tests shorten it.
struct Timing {
    std::chrono::milliseconds server{15'000}; ///< For any sign of life.
    std::chrono::milliseconds answer{5000};   ///< For a command's answer in the log.
    std::chrono::milliseconds resource{1500}; ///< For a companion resource that may not be there.
    std::chrono::milliseconds quiet{150};     ///< Of the log, after which its old lines count as read.
    std::chrono::milliseconds poll{2000};
};

/// Whether an error code says that a right is missing.
bool isDenial(const QString& code);

/// A server's console over one connection: commands go in one at a time, and their answers come back in the log.
class Console : public QObject {
    Q_OBJECT

public:
    struct Response {
        enum class Kind {
            Heard,
            Rejected, ///< By the console, which may not know the command. `text` is what it said.
            Refused,  ///< By RCON, before it ran. `text` is the code.
            Taken,    ///< The console took it, but the log had no answer in time. `text` is what it said.
            Silent,   ///< Nothing tells whether it ran.
            Lost      ///< The same, and the connection has ended.
        };

        Kind kind;
        QString text;
    };
    /// Gets each line from the command's going out, until it returns true.
    using Listener = std::function<bool(const QString& line)>;
    using OnResponse = std::function<void(const Response&)>;

    Console(const Address& address, const QString& password, Timing timing, QObject* parent);

    /// After `opened`, and after the last one's response.
    void ask(const QString& command, std::chrono::milliseconds patience, Listener listener, OnResponse done);
    std::optional<Milliseconds> roundTrip() const { return m_connection.roundTrip(); }
    /// Sends nothing more, and tells a command that was under way that it is `Lost`.
    void close();

signals:
    void opened();
    /// A new line of the log that completed no answer.
    void overheard(const QString& line);
    void missedLines();
    /// Call `close` then.
    void ended(const welkin::rcon::Ending& ending);

private:
    struct Question {
        Listener listener;
        OnResponse done;
        int status = 0;
        QByteArray body;
        Response ifUnanswered{Response::Kind::Silent, {}};
    };

    void takeLog(const QJsonObject& frame);
    void takeAnswer(const QJsonObject& frame);
    /// Whether the text answered the question.
    bool hear(const QString& text, bool isLog);
    void open();
    void finish(const Response& response);

    Connection m_connection;
    LogReader m_log;
    bool m_isOpen = false;
    QTimer m_quiet;
    QTimer m_longestBacklog;
    QTimer m_patience;
    std::shared_ptr<Question> m_question;
};

} // namespace welkin::rcon
