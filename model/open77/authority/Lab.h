#pragma once

#include "model/open77/authority/Config.h"
#include "model/open77/authority/Snapshot.h"

namespace welkin::authority {

/// Times count from the start of the run.
struct LabPlayer {
    struct Move {
        Seconds at;
        Bucket bucket;
        bool operator==(const Move&) const = default;
    };

    /// The first snapshot arrives in the main menu, and the save is loaded this much later.
    static constexpr Seconds inMenu{5};

    Milliseconds latency{20}; ///< One way.
    Milliseconds jitter{0};   ///< Each packet takes up to this much longer. None overtakes another.
    Seconds joins{0};
    std::optional<Seconds> save; ///< Its time of day. Without one, the game starts in step with the server.
    std::vector<Move> moves;

    bool operator==(const LabPlayer&) const = default;
};

struct LabPlan {
    Config config;
    std::vector<Snapshot> scopes; ///< Where the server starts. Empty is a fresh boot.
    std::optional<double> rate;   ///< To try on every scope. 0 is what a freeze costs.
    std::vector<LabPlayer> players;
    Bucket firstBucket = 0; ///< Where every player starts.
    Seconds length{300};
    std::uint64_t seed = 1;

    bool operator==(const LabPlan&) const = default;
};

/// `scopes` as a plan starts from them: only how their clocks stand to the default one, which comes first and starts
/// at `startupTime`. So the plan stays the same while they merely run on together.
std::vector<Snapshot> labScopesOf(const std::vector<Snapshot>& scopes, Seconds startupTime);

/// What one player's game went through.
struct LabTrace {
    struct Sample {
        float at;    ///< Real seconds.
        float error; ///< Game seconds by which the game's clock is ahead of the server's.
    };

    std::vector<Sample> samples;
    std::vector<Seconds> jumps; ///< When the clock was written.
};

/// Runs the real authority and real clients on a virtual clock, over a simulated network. One trace a player, or none
/// once `isCancelled`.
std::vector<LabTrace> runLab(const LabPlan& plan, const std::function<bool()>& isCancelled = {});

/// The usual time between two jumps of one player. Nothing if they do not recur.
std::optional<Seconds> usualJumpInterval(const std::vector<LabTrace>& traces);

} // namespace welkin::authority
