#pragma once

#include "netsync/resources/host/Problem.h"
#include "netsync/resources/protocol/Message.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTimer>

#include <functional>
#include <set>

namespace welkin::scripting {

/// The `welkin-lua` process that runs one side of one resource. Only `waitUntilStopped` and `setLongestWait` make it
/// wait for a script.
class Worker : public QObject {
    Q_OBJECT

public:
    enum class Phase { Compiling, Compiled, Starting, Running, Stopping };
    using Clock = std::function<HostTime()>;

    Worker(const Launch& launch, bool mayUseEnvironment, Clock clock, QObject* parent);
    ~Worker() override;

    const std::string& resource() const { return m_resource; }
    Side side() const { return m_side; }
    bool mayUseEnvironment() const { return m_mayUseEnvironment; }
    Phase phase() const { return m_phase; }
    /// Whether it has ever been `Running`.
    bool hasRun() const { return m_hasRun; }
    std::int64_t generation() const { return m_generation; }
    bool hasExport(const std::string& name) const { return m_exports.contains(name); }
    bool isBusy() const { return m_turns > 0; }
    /// When a timer of the script is due, on the clock of the messages.
    std::optional<Milliseconds> due() const { return m_due; }

    /// As for `Host`.
    void setLongestWait(std::chrono::milliseconds wait) { m_longestWait = wait; }

    /// Runs the scripts. `keptState` is JSON, or empty.
    void start(std::int64_t generation, const std::string& keptState);
    void send(Message message);
    /// Gives the scripts the time of one turn to hear of it.
    void stop(const std::string& reason);
    void waitUntilStopped(QDeadlineTimer deadline);
    /// No signal follows.
    void kill();

signals:
    void said(const welkin::scripting::Message& message);
    /// It has compiled its scripts, or run them.
    void advanced();
    void stopped();
    /// Never from inside `send`.
    void failed(const welkin::scripting::Problem& problem);

private:
    void readLines();
    bool waitForNextQuestion(QDeadlineTimer deadline);
    void take(const Message& message);
    void advance(std::int64_t turn);
    void fail(Fault fault, const QString& detail = {}, const Values& place = {});
    void watchForSilence();

    std::string m_resource;
    Side m_side;
    bool m_mayUseEnvironment;
    Milliseconds m_turnLimit;
    std::chrono::milliseconds m_longestWait{0};
    Clock m_clock;
    QProcess m_process;
    QTimer m_silence;
    std::optional<Milliseconds> m_due;
    std::set<std::string> m_exports;
    std::int64_t m_generation = 0;
    Phase m_phase = Phase::Compiling;
    int m_turns = 1;
    int m_questions = 0;
    bool m_hasRun = false;
    bool m_ended = false;
};

} // namespace welkin::scripting
