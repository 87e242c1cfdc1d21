#pragma once

#include "netsync/access/BucketLimit.h"
#include "netsync/history/HistoryEntry.h"
#include "netsync/link/Link.h"

#include <QTimer>

namespace welkin::net {

class History;
class Planner;

/// Who asks for something.
struct Caller {
    QString name;                   ///< For the log.
    authority::PlayerId player = 0; ///< 0 is the console.
    std::vector<std::string> permissions{"*"};
    bool isKnown = true;   ///< False on a connection without an identity that the ACL names.
    bool readsLog = false; ///< Then a reply does not repeat the lines that its command has logged.
    QByteArray key;        ///< Of its identity, since two may bear one name.
    BucketLimit buckets;
    QString address; ///< Of its connection.
    bool isScript = false;
    QString person;         ///< Whose command the script or the plan is carrying out, if anyone's.
    bool isRoutine = false; ///< Then the history counts its changes among the draws.
    bool isRetry = false;   ///< Then the history has its refusal already.
    QString listedAs;       ///< The ACL's name for a key that has no rights, such as an expired one.

    /// `ann`, or `ann via night_race`.
    QString title() const { return person.isEmpty() ? name : person + QStringLiteral(" via ") + name; }

    static Caller console() { return {.name = QString::fromLatin1(actors::console), .readsLog = true}; }
};

/// The refusal for a key that is limited to other buckets, such as `permission_denied:bucket:5`.
std::string denialOf(authority::ScopeId scope);

/// Where a player's snapshots go.
class Subscriber {
public:
    virtual ~Subscriber() = default;
    /// May not call back into the hub.
    virtual void deliver(const std::shared_ptr<const authority::Snapshot>& snapshot,
                         std::optional<authority::RequestId> request) = 0;
    /// What a stranger on the network asks for raises no event.
    virtual bool isRemote() const { return false; }
};

/// The core of a server, without its sockets: the authority, its players, the console's commands and the log.
/// `welkin-server` and the studio's embedded server are each one hub, and a script host plugs into it.
class Hub : public QObject, private authority::Observer {
    Q_OBJECT

public:
    /// Gets the whole line. It must reply exactly once, now or later.
    using Handler = std::function<void(const Caller& caller, const std::string& line, Link::OnReply reply)>;

    /// Without a seed, the weather differs at each boot.
    explicit Hub(authority::Config config = {}, PresetSkies looks = {}, std::optional<std::uint64_t> seed = {},
                 authority::Clock clock = steadyNow);

    const authority::Authority& authority() const { return m_authority; }
    Catalogue catalogue() const;
    void reload(authority::Config config, PresetSkies looks);
    /// `file` is where the settings come from, and empty if none were given.
    void resume(const authority::Saved& saved, const QString& file = {});
    /// A start is a fresh boot. The console's `weather.stop` and `weather.start` do this.
    void setRunning(bool running, const Caller& caller);
    /// The scheduler's pass, if one is due. A timer calls it; a test with its own clock does so itself.
    void runDue();

    /// Checks the permission, and logs a change under the caller's name.
    authority::Answer call(const Caller& caller, const authority::Call& call);
    void command(const Caller& caller, const std::string& line, authority::ScopeId scope, const Link::OnReply& reply);
    void triggerLegacyEvent(const Caller& caller, std::string_view event, const authority::Arguments& arguments);

    /// Its name is in small letters, and is typed in any.
    /// False if the name is taken. Such a command is closed to anyone without an identity, restricted or not.
    bool addCommand(authority::CommandInfo command, Handler handler);
    void removeCommand(const std::string& name);

    /// The subscriber stays the caller's, and must outlive the player.
    authority::PlayerId join(Subscriber& subscriber, authority::Bucket bucket = 0);
    void move(authority::PlayerId player, authority::Bucket bucket);
    void request(authority::PlayerId player, const authority::Value& id);
    void leave(authority::PlayerId player);

    /// `keep` stores the state after changes, once for all those of one turn of the event loop, and tells if it could.
    void keepWith(std::function<bool(const authority::Saved&)> keep) { m_keep = std::move(keep); }
    /// For a change of what is stored beside the scopes.
    void keepSoon();
    /// Runs `then` once every change so far is stored, in the order asked. A command's reply waits by itself.
    void whenKept(std::function<void(bool kept)> then);

    /// Adds a line of plain text to the log.
    void log(const QString& who, const QString& text);
    /// The same, for something that has gone wrong.
    void logTrouble(const QString& text, const QString& who = {});

    Planner& planner() const { return *m_planner; }

    History& history() const { return *m_history; }
    /// Adds to the history, and not to the log. The hub itself records each change of a scope, and each call or
    /// command that it refuses. A key that is limited to some buckets is shown only the entries of those.
    void record(HistoryKind kind, const Caller& caller, const QString& text, MaybeScope scope = {});
    void recordRefusal(const Caller& caller, const QString& what, const std::string& refusal, MaybeScope scope = {});

signals:
    /// In order, once the authority has finished what caused it: a slot may call the hub.
    void raised(welkin::authority::Event event, const welkin::authority::State& state);
    void logged(const welkin::net::LogEntry& entry);
    /// A scope was changed, made or dropped, or the authority started or stopped.
    void changed();
    void catalogueChanged();
    void playersChanged();

private:
    struct Added {
        authority::CommandInfo info;
        Handler handler;
    };

    void broadcast(const authority::Snapshot& snapshot) override;
    void send(std::span<const authority::PlayerId> players, const authority::Snapshot& snapshot,
              std::optional<authority::RequestId> request) override;
    void raise(authority::Event event, const authority::State& state) override;
    void print(const std::string& line) override;

    /// Lets the authority act in someone's name, then tells everyone what came of it.
    void act(const Caller& actor, const std::function<void()>& action);
    void noteChange(const authority::State& state);
    void noteBoot();
    void keep();
    void recordChange(const ScopeChange& change);
    /// Records that the call was refused.
    tl::unexpected<std::string> refuseCall(const Caller& caller, const authority::Call& call,
                                           const std::string& refusal);
    void recordRefusedCommand(const Caller& caller, const std::string& line, authority::ScopeId scope,
                              const std::string& refusal);
    std::optional<authority::CommandReply> runOwnCommand(const Caller& caller, const std::string& line,
                                                         authority::ScopeId scope);

    authority::Authority m_authority;
    PresetSkies m_looks;
    std::map<std::string, Added, std::less<>> m_commands;
    std::map<authority::PlayerId, Subscriber*> m_subscribers;
    authority::PlayerId m_lastPlayer = 0;
    std::vector<std::pair<authority::Event, authority::State>> m_events;
    std::vector<LogEntry> m_entries;
    std::map<authority::ScopeId, authority::Anchored> m_before; ///< Each scope as its last change left it.
    History* m_history;
    Planner* m_planner;
    const Caller* m_actor = nullptr; ///< While the authority acts.
    bool m_muted = false;
    bool m_telling = false;
    bool m_hasChanged = false;
    std::function<bool(const authority::Saved&)> m_keep;
    std::vector<std::function<void(bool)>> m_waiting;
    QTimer m_keeping;
    QTimer m_scheduler;
};

} // namespace welkin::net
