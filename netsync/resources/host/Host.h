#pragma once

#include "netsync/resources/host/ExportCalls.h"
#include "netsync/resources/host/Player.h"
#include "netsync/resources/host/ScriptCommands.h"
#include "netsync/resources/host/Storage.h"
#include "netsync/resources/host/Supervisor.h"
#include "netsync/resources/protocol/Limits.h"

#include <deque>

namespace welkin::scripting {

/// Runs resources against a hub, each side of each in a process of its own, and carries what they say to each other.
class Host : public QObject {
    Q_OBJECT

public:
    /// The hub must outlive it. Timers follow the hub's clock, and `Open77.time.unix` the calendar.
    explicit Host(net::Hub& hub, Milliseconds turnLimit = limits::turn,
                  authority::Clock calendar = std::chrono::system_clock::now);
    ~Host() override;

    /// Lets the thread wait that long at a time for a script's next question, from the next start on. By default it
    /// never waits. A window needs it: were each question to wait for a repaint, a loop over buckets would crawl.
    void setLongestWait(std::chrono::milliseconds wait) { m_longestWait = wait; }

    /// Starts it afresh, in place of any other of that name.
    void run(Resource resource) { m_supervisor.run(std::move(resource), Supervisor::StopReason::Restart); }
    /// The same, but its dependents run on, its `Open77.state` is kept, and so is the old version unless it compiles.
    void reload(Resource resource) { m_supervisor.run(std::move(resource), Supervisor::StopReason::Reload); }
    /// Runs again what it was last given. False if that name is unknown.
    bool start(const std::string& name) { return m_supervisor.restart(name); }
    void stop(const std::string& name) { m_supervisor.stop(name); }
    void forget(const std::string& name) { m_supervisor.forget(name); }
    /// Stops them all, and blocks for at most that long while they hear of it.
    void shutDown(std::chrono::milliseconds patience) { m_supervisor.shutDown(QDeadlineTimer(patience)); }

    /// Writes to the log what a resource has printed, or what became of it.
    void say(const std::string& resource, Side side, const QString& text, Tone tone = Tone::Plain);

    std::vector<std::string> names() const { return m_supervisor.names(); }
    bool isRunning(const std::string& name) const { return m_supervisor.isRunning(name); }
    bool hasFailed(const std::string& name) const { return m_supervisor.hasFailed(name); }
    std::vector<std::string> runningDependentsOf(const std::string& name) const {
        return m_supervisor.runningDependentsOf(name);
    }
    /// Whether some scripts have yet to run for the first time, or to stop.
    bool isLoading() const { return m_supervisor.isChanging(); }
    /// Whether every script has dealt with all that it was sent.
    bool isIdle() const;
    /// Does it once every script has loaded and no script's command is running, so that piped lines keep their order.
    void inTurn(std::function<void()> action);

    /// It lasts as long as the host.
    Storage& storage() { return m_storage; }

    /// There is one while any client script runs.
    const Player* player() const { return m_player.get(); }
    Player::Setup playerSetup() const { return m_setup; }
    /// A change of the native table restarts the player's game, and so the client scripts.
    void setUpPlayer(Player::Setup setup);
    /// As if the player had typed it. False if no client script has that command.
    bool runPlayerCommand(const std::string& line) { return m_commands.runAsPlayer(line); }

    /// Wakes the scripts whose time has come. A timer calls it; a test with its own clock does so itself.
    void runDue();

signals:
    /// A script has failed, whether or not its resource runs on.
    void failed(const QString& resource, const welkin::scripting::Problem& problem);
    /// A resource has started, loaded, run a command or stopped, or the player was set up.
    void changed();

private:
    Worker* makeWorker(const Resource& resource, Side side);
    void retire(const Worker& worker);
    net::Caller callerOf(const Worker& worker) const;
    bool hasClients() const;
    void subscribePlayer();
    Milliseconds now() const { return m_hub.authority().now() - m_started; }
    void publish(Side side, const std::string& event, const Values& values);
    void publishAcross(const Worker& worker, const Message& event);
    void publishQueuedEvents(const Worker& worker);
    void schedule();
    void takeTurns();

    void hear(Worker& worker, const Message& message);
    void hearError(const Worker& worker, const Message& message);
    Values callEnvironment(const Worker& worker, const Message& message);
    Values callAuthority(const Worker& worker, authority::Verb verb, const Values& values);
    void callExport(Worker& worker, const Message& message);
    std::optional<Values> callWeatherExport(const Worker& worker, const std::string& name, const Values& values);
    Values addCommand(Worker& worker, const Message& message);

    net::Hub& m_hub;
    Milliseconds m_turnLimit;
    std::chrono::milliseconds m_longestWait{0};
    authority::Clock m_calendar;
    Instant m_started;
    Supervisor m_supervisor;
    ScriptCommands m_commands;
    ExportCalls m_exportCalls;
    Storage m_storage;
    std::map<const Worker*, std::vector<Message>> m_queuedEvents; ///< Until the end of their worker's turn.
    std::deque<std::function<void()>> m_waiting;
    Causes m_causes; ///< Of the message that is being dealt with.
    Player::Setup m_setup;
    std::unique_ptr<Player> m_player;
    QTimer m_timer;
};

} // namespace welkin::scripting
