#pragma once

#include "netsync/lua/host/Player.h"
#include "netsync/lua/host/Resource.h"
#include "netsync/lua/host/ScriptCommands.h"
#include "netsync/lua/protocol/Limits.h"

#include <QPointer>

#include <deque>

namespace welkin::scripting {

class Worker;

/// Runs resources against a hub, each side of each in a process of its own, and carries what they say to each other.
class Host : public QObject {
    Q_OBJECT

public:
    /// The hub must outlive it.
    explicit Host(net::Hub& hub, Milliseconds turnLimit = limits::turn);
    ~Host() override;

    /// Starts it afresh, in place of any other of that name.
    void run(Resource resource);
    /// Runs again what `run` was last given. False if that name is unknown.
    bool start(const std::string& name);
    void stop(const std::string& name);
    void forget(const std::string& name);

    enum class Tone { Plain, Trouble };
    /// Writes to the log what a resource has printed, or what became of it.
    void say(const std::string& resource, Side side, const QString& text, Tone tone = Tone::Plain);

    std::vector<std::string> names() const;
    bool isRunning(const std::string& name) const;
    /// Whether some scripts have yet to run for the first time.
    bool isLoading() const;
    /// Whether every script has dealt with all that it was sent.
    bool isIdle() const;
    /// Does it once every script has loaded and no script's command is running, so that piped lines keep their order.
    void inTurn(std::function<void()> action);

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
    void failed(const QString& resource, const welkin::scripting::Problem& problem);
    /// A resource has started, loaded, run a command or stopped, or the player was set up.
    void changed();

private:
    /// An export that is running.
    struct Invocation {
        Worker* callee;
        QPointer<Worker> caller;
        std::int64_t question;
        Kind answerKind;
    };

    Worker* workerOf(const std::string& resource, Side side) const;
    void launch(const Resource& resource, Side side);
    void retire(Worker* worker);
    void fail(Worker& worker, const Problem& problem);
    void seatPlayer();
    Milliseconds now() const { return m_hub.authority().now() - m_started; }
    void send(Worker& worker, Message message);
    void publish(Side side, const std::string& event, const Values& values, const Worker* except = nullptr);
    void schedule();
    void takeTurns();

    void hear(Worker& worker, const Message& message);
    Values trigger(Worker& worker, const Message& message);
    Values callEnvironment(const Worker& worker, const Message& message);
    Values callAuthority(const Worker& worker, std::string_view name, const Values& values);
    void callExport(Worker& worker, const Message& message);
    Values callWeatherExport(const Worker& worker, const std::string& name, const Values& values);
    void finishInvocation(std::int64_t id, const Values& results);
    Values addCommand(Worker& worker, const Message& message);

    net::Hub& m_hub;
    Milliseconds m_turnLimit;
    Instant m_started;
    std::map<std::string, Resource> m_resources;
    std::vector<Worker*> m_workers;
    ScriptCommands m_commands;
    std::map<std::int64_t, Invocation> m_invocations;
    std::deque<std::function<void()>> m_waiting;
    std::int64_t m_lastId = 0;
    Causes m_causes; ///< Of the message that is being dealt with.
    Player::Setup m_setup;
    std::unique_ptr<Player> m_player;
    QTimer m_timer;
};

} // namespace welkin::scripting
