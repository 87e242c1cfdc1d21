#pragma once

#include "model/open77/authority/Time.h"

#include <optional>
#include <vector>

namespace welkin::authority {

inline constexpr double maxRate = 120;
inline constexpr Seconds maxTransition{300};
inline constexpr std::size_t maxOverrides = 64;

using Bucket = std::uint32_t;

/// A bucket's override, or without one the default scope, which sorts first.
using ScopeId = std::optional<Bucket>;

/// `default` or `bucket:5`.
std::string scopeName(ScopeId scope);

struct PresetName {
    std::string name;
    std::string engineName;

    bool operator==(const PresetName&) const = default;
};

/// One step of a mix of weathers: what the steps before it gave is blended towards `weather` by `share`.
struct MixStep {
    std::string weather;
    Fraction share = 1;

    bool operator==(const MixStep&) const = default;
};

using WeatherMix = std::vector<MixStep>;
inline constexpr std::size_t maxMixSteps = 8;

/// The whole state of one scope at one moment.
struct Snapshot {
    int protocol = 3;
    std::int64_t epoch = 0;
    std::int64_t revision = 1;
    std::int64_t weatherRevision = 1;
    std::string scope = scopeName({});
    ScopeId bucket;

    Seconds timeOfDay{0};
    double rate = 0; ///< Game seconds to a real one. Kept while frozen.
    bool frozen = false;

    std::string weather;
    std::string enginePreset;
    int priority = 0;
    Seconds transition{0};
    Milliseconds transitionLeft{0};
    bool randomWeather = false;
    std::optional<Milliseconds> nextWeatherIn;
    std::string reason;

    std::string previousWeather; ///< Where the transition began. Welkin's own: it travels beside the snapshot.
    /// Likewise: the mix from which it began, if it cut another transition short. Otherwise empty.
    WeatherMix blendFrom;
    /// The scope's own preset, while the settings lack it and `weather` stands in. Only a state file carries it.
    std::optional<PresetName> missingPreset;

    double runningRate() const { return frozen ? 0 : rate; }
    Fraction transitionProgress() const;
    /// `blendFrom`, or else the previous weather alone. Empty if neither is known.
    WeatherMix transitionStart() const;
    /// The `blendFrom` of a transition that begins now.
    WeatherMix unfinishedMix() const;
    /// As it will read after `elapsed`, if nothing changes it.
    Snapshot after(Milliseconds elapsed) const;
    bool operator==(const Snapshot&) const = default;
};

/// What a call answers.
struct State : Snapshot {
    std::vector<Bucket> buckets; ///< Those with an override, ascending.

    bool operator==(const State&) const = default;
};

/// A snapshot and when it was true.
struct Anchored {
    Snapshot snapshot;
    Instant time;

    Snapshot at(Instant now) const { return snapshot.after(now - time); }
    /// The same as `at(now).timeOfDay`, without the copy.
    Seconds timeOfDayAt(Instant now) const;
};

} // namespace welkin::authority
