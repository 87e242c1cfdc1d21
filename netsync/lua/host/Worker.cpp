#include "netsync/lua/host/Worker.h"

#include "model/text/Encoding.h"
#include "netsync/lua/protocol/Limits.h"
#include "netsync/rcon/Password.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>

#include <utility>

namespace welkin::scripting {
namespace {

using namespace std::chrono_literals;

/// A worker stops a long turn itself, and names the line. This is for one that cannot even do that.
constexpr auto silenceBeyondTurn = 20s;
constexpr auto longestConversation = 40ms;
constexpr int longestHesitationMs = 10;
constexpr std::size_t longestMessage = 4 * limits::valueBytes;

} // namespace

Worker::Worker(const Launch& launch, Side side, QObject* parent)
    : QObject(parent), m_resource(launch.resource), m_side(side), m_turnLimit(launch.turnLimit) {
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
    m_process.write(lineOf(launch));
    watchForSilence();
}

Worker::~Worker() {
    stop();
    m_process.waitForFinished();
}

void Worker::stop() {
    m_ended = true;
    disconnect();
    m_silence.stop();
    m_process.kill();
}

void Worker::send(const Message& message) {
    if (m_ended) return;
    if (message.kind == Kind::Wake) m_due.reset();
    if (message.kind == Kind::Answer)
        --m_questions;
    else if (++m_turns > limits::backlog || std::cmp_greater(m_process.bytesToWrite(), limits::backlogBytes))
        return fail(Fault::Backlog);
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
    // A script asks one question after another. Were each to wait for a repaint, a loop over buckets would crawl.
    const QDeadlineTimer deadline(longestConversation);
    do {
        while (!m_ended && m_process.canReadLine()) {
            const auto message = readMessage(m_process.readLine());
            if (!message) return fail(Fault::Crash);
            take(*message);
        }
    } while (!m_ended && isBusy() && m_questions == 0 && !deadline.hasExpired() &&
             m_process.waitForReadyRead(longestHesitationMs));
    if (std::cmp_greater(m_process.bytesAvailable(), longestMessage)) fail(Fault::Crash);
    watchForSilence();
}

void Worker::take(const Message& message) {
    if (message.kind == Kind::Failed)
        return fail(static_cast<Fault>(message.id), fromUtf8(message.name), message.values);
    if (message.kind >= Kind::Trigger && message.kind <= Kind::AddCommand) ++m_questions;
    if (message.kind == Kind::Done) {
        --m_turns;
        m_loading = m_loading && message.id != launchId;
        const auto due = message.values.empty() ? std::nullopt : message.values.front().number();
        m_due = due ? std::optional(Milliseconds(*due)) : std::nullopt;
    }
    emit said(message);
}

void Worker::fail(Fault fault, const QString& detail, const Values& place) {
    if (std::exchange(m_ended, true)) return;
    m_process.kill();
    Problem problem{textOf(fault, detail)};
    if (place.size() == 2 && place[0].as<std::string>()) {
        problem.file = fromUtf8(*place[0].as<std::string>());
        problem.line = static_cast<int>(place[1].number().value_or(0));
    }
    QMetaObject::invokeMethod(
        this, [this, problem] { emit failed(problem); }, Qt::QueuedConnection);
}

QString Worker::textOf(Fault fault, const QString& detail) const {
    switch (fault) {
    case Fault::Error: return detail;
    case Fault::Memory: return tr("It needs more than %1 MiB of memory.").arg(limits::memory / limits::mebibyte);
    case Fault::Endless:
        return tr("It ran for over %1 s without a pause. A loop needs a Wait, and a pattern may backtrack without end.")
            .arg(Seconds(m_turnLimit).count());
    case Fault::Storm:
        return tr("An event storm: too many events, calls or changes at once. Does a loop lack a Wait, or a handler "
                  "set off its own event?");
    case Fault::Backlog: return tr("It cannot keep up with the events that it is sent.");
    case Fault::NoWorker: return tr("Cannot start %1, which runs the scripts.").arg(detail);
    case Fault::Crash: break;
    }
    return tr("The process that ran it has ended unexpectedly.");
}

} // namespace welkin::scripting
