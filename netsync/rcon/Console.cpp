#include "netsync/rcon/Console.h"

#include "model/base/text/Encoding.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <utility>

namespace welkin::rcon {
namespace {

constexpr qsizetype longestBody = 4 << 20;
constexpr qsizetype longestLine = 16'000;
constexpr int statusOk = 200;

QByteArray bytesOf(const QJsonObject& frame) {
    return QByteArray::fromBase64(frame["data"].toString().toLatin1());
}

QStringList plainLines(QString text) {
    static const QRegularExpression colours(R"(\x1b\[[0-9;]*m)");
    QStringList lines = text.remove(colours).remove('\r').replace('\t', ' ').split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines) line = printable(line.left(longestLine));
    return lines;
}

bool isForbidden(int status) {
    return status == 401 || status == 403;
}

} // namespace

bool isDenial(const QString& code) {
    return code.contains("forbidden") || code.contains("permission");
}

Console::Console(const Address& address, const QString& password, Timing timing, QObject* parent)
    : QObject(parent), m_connection(address, password, timing.server) {
    for (QTimer* timer : {&m_quiet, &m_longestBacklog, &m_patience}) timer->setSingleShot(true);
    m_quiet.setInterval(timing.quiet);
    m_longestBacklog.setInterval(timing.answer / 2);
    for (const QTimer* timer : {&m_quiet, &m_longestBacklog}) connect(timer, &QTimer::timeout, this, &Console::open);
    connect(&m_patience, &QTimer::timeout, this, [this] { finish(m_question->ifUnanswered); });
    connect(&m_connection, &Connection::loggedIn, this, [this] {
        // From the start, since a server that has restarted counts its lines anew.
        m_connection.send(
            {{"op", "request"}, {"method", "GET"}, {"path", "/api/console/stream?after=0"}},
            [this](const QJsonObject& frame) { takeLog(frame); }, true);
    });
    connect(&m_connection, &Connection::ended, this, &Console::ended);
}

void Console::close() {
    m_quiet.stop();
    m_longestBacklog.stop();
    m_connection.end({Ending::Kind::Unusable, {}});
    finish({Response::Kind::Lost, {}});
}

void Console::takeLog(const QJsonObject& frame) {
    const int status = frame["status"].toInt();
    if (frame["type"] == "response" && status == statusOk) {
        m_quiet.start();
        m_longestBacklog.start();
    } else if (frame["type"] == "data") {
        // Old lines, status lines among them, come first and must not pass for answers.
        if (!m_isOpen) m_quiet.start();
        for (const LogEvent& event : m_log.feed(bytesOf(frame))) {
            if (m_isOpen && event.followsGap) emit missedLines();
            if (m_isOpen) hear(event.message, true);
        }
    } else if (isForbidden(status) || isDenial(errorCodeOf(frame))) {
        m_connection.end({Ending::Kind::Unusable,
                          tr("This login lacks the right console.view. Commands answer in the log, so it is needed.")});
    } else {
        m_connection.end({Ending::Kind::Lost, tr("The server's log has stopped coming")});
    }
}

void Console::open() {
    m_quiet.stop();
    m_longestBacklog.stop();
    m_isOpen = true;
    emit opened();
}

void Console::ask(const QString& command, std::chrono::milliseconds patience, Listener listener, OnResponse done) {
    m_question = std::make_shared<Question>(Question{std::move(listener), std::move(done)});
    m_patience.setInterval(patience);
    m_connection.send({{"op", "command"}, {"command", command}},
                      [this, question = std::weak_ptr(m_question)](const QJsonObject& frame) {
                          // The log may have been quicker.
                          if (m_question && question.lock() == m_question) takeAnswer(frame);
                      });
}

void Console::takeAnswer(const QJsonObject& frame) {
    Question& question = *m_question;
    if (frame["type"] == "response") question.status = frame["status"].toInt();
    if (frame["type"] == "data" && question.body.size() < longestBody) question.body += bytesOf(frame);
    if (frame["type"] == "error" && question.status == 0) {
        finish({Response::Kind::Refused, errorCodeOf(frame)});
        return;
    }
    if (frame["type"] == "response" || frame["type"] == "data") return;

    if (isForbidden(question.status)) {
        finish({Response::Kind::Refused, "permission_denied:console.execute"});
        return;
    }
    const QJsonObject body = QJsonDocument::fromJson(question.body).object();
    const QString output = body["output"].toString();
    const bool isWhole =
        frame["complete"] == true && frame["bytes"].toInteger(question.body.size()) == question.body.size();
    const bool wasRun = question.status == statusOk && body["ok"] == true;
    const bool wasRejected = isWhole && question.status < 500 && !wasRun;
    if (isWhole && hear(output, false)) return;
    if (wasRejected) {
        finish({Response::Kind::Rejected, plainLines(output).join('\n')});
        return;
    }
    // After a broken answer only the log can tell whether it ran.
    if (wasRun && isWhole) question.ifUnanswered = {Response::Kind::Taken, plainLines(output).join('\n')};
    m_patience.start();
}

bool Console::hear(const QString& text, bool isLog) {
    bool answered = false;
    for (const QString& line : plainLines(text)) {
        if (!answered && m_question && m_question->listener(line)) {
            answered = true;
            finish({Response::Kind::Heard, line});
        } else if (isLog) {
            emit overheard(line);
        }
    }
    return answered;
}

void Console::finish(const Response& response) {
    m_patience.stop();
    const auto question = std::exchange(m_question, nullptr);
    if (question) question->done(response);
}

} // namespace welkin::rcon
