#include "netsync/resources/host/Worker.h"

#include "model/base/Log.h"
#include "model/base/text/Encoding.h"
#include "netsync/rcon/Password.h"
#include "netsync/resources/host/Wording.h"
#include "netsync/resources/protocol/Limits.h"

#include <QCoreApplication>
#include <QDir>

#include <utility>

namespace welkin::scripting {
namespace {

using namespace std::chrono_literals;

/// A worker stops a long turn itself, and names the line. This is for one that cannot even do that.
constexpr auto silenceBeyondTurn = 20s;
constexpr auto graceOfStop = 1s;
constexpr qint64 longestHesitationMs = 10;
constexpr std::size_t longestMessage = 4 * limits::valueBytes;

} // namespace

Worker::Worker(const Launch& launch, bool mayUseEnvironment, Clock clock, QObject* parent)
    : QObject(parent), m_resource(launch.resource), m_side(launch.side), m_mayUseEnvironment(mayUseEnvironment),
      m_turnLimit(launch.turnLimit), m_clock(std::move(clock)) {
    m_silence.setSingleShot(true);
    m_silence.setInterval(std::chrono::ceil<std::chrono::milliseconds>(m_turnLimit + silenceBeyondTurn));
    connect(&m_silence, &QTimer::timeout, this, [this] {
        if (!m_process.waitForReadyRead(0)) fail(Fault::Endless);
    });
    connect(&m_process, &QProcess::readyRead, this, &Worker::readLines);
    const auto queued = Qt::QueuedConnection;
    connect(
        &m_process, &QProcess::finished, this, [this] { fail(Fault::Crash); }, queued);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) fail(Fault::NoWorker, QDir::toNativeSeparators(m_process.program()));
    });

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove(rcon::passwordVariable);
    m_process.setProcessEnvironment(environment);
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(QDir(QCoreApplication::applicationDirPath()).filePath("welkin-lua"), QStringList());
    qCDebug(luaLog) << "starting" << m_process.program() << "for" << m_resource.c_str();
    m_process.write(lineOf(launch));
    watchForSilence();
}

Worker::~Worker() {
    kill();
    m_process.waitForFinished();
}

void Worker::start(std::int64_t generation, const std::string& keptState) {
    m_phase = Phase::Starting;
    m_generation = generation;
    send({Kind::Start, startId, {}, {generation, keptState.empty() ? Value() : Value(keptState)}});
}

void Worker::stop(const std::string& reason) {
    qCDebug(luaLog) << "stopping" << m_resource.c_str() << "because of" << reason.c_str();
    m_phase = Phase::Stopping;
    m_due.reset();
    send({Kind::Stop, stopId, reason});
    // However much work lies before that message.
    QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(m_turnLimit + graceOfStop), this, &Worker::stopped);
}

void Worker::waitUntilStopped(QDeadlineTimer deadline) {
    while (!m_ended && !deadline.hasExpired())
        if (!m_process.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) return;
}

void Worker::kill() {
    m_ended = true;
    disconnect();
    m_silence.stop();
    m_process.kill();
}

void Worker::send(Message message) {
    if (m_ended) return;
    message.now = m_clock();
    if (message.kind == Kind::Wake) m_due.reset();
    if (message.kind == Kind::Answer) {
        --m_questions;
    } else {
        ++m_turns;
        if (m_turns > limits::backlog || std::cmp_greater(m_process.bytesToWrite(), limits::backlogBytes)) {
            fail(Fault::Backlog);
            return;
        }
    }
    m_process.write(lineOf(message));
    if (!m_silence.isActive()) watchForSilence();
}

void Worker::watchForSilence() {
    if (isBusy() && m_questions == 0 && !m_ended)
        m_silence.start();
    else
        m_silence.stop();
}

void Worker::readLines() {
    const QDeadlineTimer deadline(m_longestWait);
    do {
        while (!m_ended && m_process.canReadLine()) {
            const auto message = readMessage(m_process.readLine());
            if (!message) {
                fail(Fault::Crash);
                return;
            }
            take(*message);
        }
    } while (waitForNextQuestion(deadline));
    if (std::cmp_greater(m_process.bytesAvailable(), longestMessage)) fail(Fault::Crash);
    watchForSilence();
}

bool Worker::waitForNextQuestion(QDeadlineTimer deadline) {
    if (m_ended || !isBusy() || m_questions > 0 || deadline.hasExpired()) return false;
    return m_process.waitForReadyRead(static_cast<int>(std::min(longestHesitationMs, deadline.remainingTime())));
}

void Worker::take(const Message& message) {
    if (message.kind == Kind::Failed) {
        fail(static_cast<Fault>(message.id), fromUtf8(message.name), message.values);
        return;
    }
    if (message.kind >= Kind::Environment && message.kind <= Kind::AddCommand) ++m_questions;
    if (message.kind == Kind::AddExport) m_exports.insert(message.name);
    if (message.kind == Kind::Done) {
        --m_turns;
        const auto due = message.values.empty() ? std::nullopt : message.values.front().number();
        m_due = due && m_phase != Phase::Stopping ? std::optional(Milliseconds(*due)) : std::nullopt;
    }
    emit said(message);
    if (message.kind == Kind::Done) advance(message.id);
}

void Worker::advance(std::int64_t turn) {
    if (turn == compileId && m_phase == Phase::Compiling) {
        m_phase = Phase::Compiled;
        emit advanced();
    } else if (turn == startId && m_phase == Phase::Starting) {
        m_phase = Phase::Running;
        m_hasRun = true;
        emit advanced();
    } else if (turn == stopId) {
        emit stopped();
    }
}

void Worker::fail(Fault fault, const QString& detail, const Values& place) {
    if (m_ended) return;
    m_ended = true;
    qCDebug(luaLog) << m_resource.c_str() << "ends with fault" << static_cast<int>(fault);
    m_process.kill();
    const Problem problem = problemAt(place, textOf(fault, detail, m_turnLimit));
    QMetaObject::invokeMethod(
        this, [this, problem] { emit failed(problem); }, Qt::QueuedConnection);
}

} // namespace welkin::scripting
