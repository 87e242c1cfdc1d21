#pragma once

#include "model/open77/authority/Snapshot.h"

#include <tl/expected.hpp>

#include <span>
#include <string_view>
#include <variant>

namespace welkin::authority {

/// A table, a function or anything else that no call takes.
struct Opaque {
    bool operator==(const Opaque&) const = default;
};

/// An argument as a script gives it. `std::monostate` is nil.
using Value = std::variant<std::monostate, bool, double, std::string, Opaque>;
using Arguments = std::vector<Value>;

/// A finite number, or a string that is one in decimal notation.
std::optional<double> numberOf(const Value& value);
/// The same, if it is whole and within the bounds.
std::optional<std::int64_t> wholeNumberOf(const Value& value, double least, double most);
/// Only a number is a bucket.
std::optional<Bucket> bucketOf(const Value& value);

enum class Verb {
    SetTime,
    SetTimeFrozen,
    SetTimeRate,
    SetWeather,
    SetWeatherFrozen,
    GetState,
    ClearBucket,
    DrawWeather
};

struct VerbInfo {
    Verb verb;
    std::string_view name;      ///< As in `Open77.environment`. Empty if only a command can ask for it.
    std::size_t bucketPosition; ///< Among its arguments; it is the last.
};

/// The calls of `Open77.environment`.
std::span<const VerbInfo> apiVerbs();
std::optional<Verb> verbNamed(std::string_view name);
const VerbInfo& infoOf(Verb verb);

struct Call {
    Verb verb;
    Arguments arguments;

    /// Nil past the end.
    const Value& operator[](std::size_t position) const;
    const Value& bucket() const { return (*this)[infoOf(verb).bucketPosition]; }
    /// The same call, addressed to `scope`.
    Call on(ScopeId scope) const;
    bool operator==(const Call&) const = default;
};

/// To the whole second.
Call setTimeCall(Seconds timeOfDay);

/// A state, or one of the stable words that say why not.
using Answer = tl::expected<State, std::string>;

namespace refusal {
inline constexpr const char* invalidTime = "invalid_time";
inline constexpr const char* invalidArgument = "invalid_argument";
inline constexpr const char* rateOutOfRange = "rate_must_be_between_0_and_120";
inline constexpr const char* unknownWeather = "unknown_weather";
inline constexpr const char* invalidTransition = "invalid_transition";
inline constexpr const char* transitionOutOfRange = "transition_must_be_between_0_and_300";
inline constexpr const char* invalidBucket = "invalid_bucket";
inline constexpr const char* unknownBucket = "unknown_bucket";
inline constexpr const char* tooManyOverrides = "too_many_environment_overrides";
inline constexpr const char* unavailable = "environment_unavailable";
} // namespace refusal

} // namespace welkin::authority
