#pragma once

#include "model/open77/authority/Config.h"
#include "model/open77/authority/Saved.h"

#include <map>

namespace welkin::authority {

using PlayerId = std::int64_t;
using RequestId = std::int64_t;

/// The way that a change came in, which its `reason` tells.
enum class CallOrigin { Api, Command, Legacy };

enum class Event { State, TimeChanged, WeatherChanged, EnvironmentChanged };

/// As scripts know it, such as `open77:weather:state`.
std::string_view nameOf(Event event);

/// Whoever hears the authority. None of these may call back into it.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void broadcast(const Snapshot& /*snapshot*/) {}
    /// `players` may be empty.
    virtual void send(std::span<const PlayerId> /*players*/, const Snapshot& /*snapshot*/,
                      std::optional<RequestId> /*request*/) {}
    /// Only `EnvironmentChanged` hands scripts the whole state; the others carry its snapshot.
    virtual void raise(Event /*event*/, const State& /*state*/) {}
    virtual void print(const std::string& /*line*/) {}
};

/// The time and weather of a server: the default scope, the buckets' overrides, and who is where.
class Authority {
public:
    /// `config` has at least one preset. The authority runs at once.
    Authority(Config config, Clock clock, Random random, Observer& observer);

    const Config& config() const { return m_config; }
    Instant now() const { return m_clock(); }

    /// A fresh boot under a higher epoch. Players stay where they are.
    void restart();
    /// Until the next `restart`, every call is refused and nothing is sent.
    void stop();
    bool isRunning() const { return !m_scopes.empty(); }
    /// Keeps the epoch and every scope.
    void reload(Config config);
    Saved save() const;
    /// Takes over the scopes, whose clocks have run on, under an epoch above theirs.
    void resume(const Saved& saved);
    /// The same, for a server that never starts afresh. So a start setting that has changed reaches the default
    /// scope, now and at each reload. `file` is where the settings come from, and empty if none were given.
    void resumeWithSettings(const Saved& saved, std::string file);
    /// The names of the start settings that have changed, and wait for the next start.
    std::vector<std::string> waitingSettings() const;

    Answer call(const Call& call, CallOrigin origin = CallOrigin::Api);
    /// Sends the default scope again, unchanged.
    void resend();
    /// Every scope as it reads now, the default one first.
    std::vector<Snapshot> snapshots() const;
    /// Of the scope that a bucket lives in, while the authority runs.
    Snapshot snapshotFor(Bucket bucket, std::string reason) const;
    ScopeId scopeOf(Bucket bucket) const { return m_scopes.contains(bucket) ? ScopeId(bucket) : std::nullopt; }

    void join(PlayerId player, Bucket bucket = 0);
    void move(PlayerId player, Bucket bucket);
    void leave(PlayerId player);
    /// A bad id, or a request that comes too soon, is dropped.
    void request(PlayerId player, const Value& id);
    std::optional<Bucket> bucketOfPlayer(PlayerId player) const;
    std::map<ScopeId, int> playerCounts() const;

    /// When `runDue` next has something to look at.
    Instant nextDue() const { return m_passes.next(); }
    /// The scheduler's pass, if it is time for one: draws, then heartbeats.
    void runDue();

private:
    struct Player {
        Bucket bucket = 0;
        std::optional<Instant> lastAnswered;
    };
    struct Former {
        StartSettings settings;
        Anchored scope;
    };
    /// What a valid call does to a scope.
    using Mutation = std::function<void(Snapshot&)>;

    tl::expected<Mutation, std::string> mutationOf(const Call& call);
    tl::expected<Mutation, std::string> weatherMutationOf(const Call& call);
    Answer queryOrClear(const Call& call);
    State commit(ScopeId scope, const Mutation& change, std::string reason, std::optional<Event> cause);
    void setWeather(Snapshot& scope, const Preset& preset, Seconds transition);
    void drawWeather(Snapshot& scope);
    void fitToPresets();
    StartSettings startSettings() const;
    void takeSettings(const StartSettings& settings);
    void takeReloadedSettings();
    void restartTimers();
    void takeEpochAbove(std::int64_t epoch);
    const Preset* findPreset(const PresetName& name) const;
    const Preset& presetOf(const Snapshot& scope) const;
    const Preset& initialPreset() const;
    State stateOf(ScopeId scope, std::string reason) const;
    void publish(const State& state);

    Config m_config;
    Clock m_clock;
    Random m_random;
    Observer& m_observer;
    std::int64_t m_epoch = 0;
    std::int64_t m_revision = 1;
    std::int64_t m_weatherRevision = 1;
    std::map<ScopeId, Anchored> m_scopes;
    std::map<PlayerId, Player> m_players;
    std::optional<StartSettings> m_taken; ///< Those that the default scope has taken, if that is known.
    std::optional<std::string> m_file;    ///< Set by `resumeWithSettings`.
    std::optional<Former> m_former;       ///< Until someone changes the default scope.
    Beat m_passes;
    Instant m_lastHeartbeat;
};

} // namespace welkin::authority
