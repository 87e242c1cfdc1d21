#pragma once

#include "model/open77/authority/Client.h"

#include <nlohmann/json_fwd.hpp>

namespace welkin::authority {

using Json = nlohmann::ordered_json;

/// Under Open77's field names. Whole numbers are written without a fraction.
Json snapshotJson(const Snapshot& snapshot);
Json stateJson(const State& state);
/// What a client's `getState` gives.
Json clientStateJson(const ClientState& state);

/// Nothing unless it is a snapshot that `isValid`.
std::optional<Snapshot> snapshotFrom(const Json& json);
std::optional<State> stateFrom(const Json& json);

Json valueJson(const Value& value);
Value valueFrom(const Json& json);
/// Of an array; anything else gives none.
Arguments argumentsFrom(const Json& json);
/// Null if `json` is no object or has no such member.
const Json& memberOf(const Json& json, const char* name);
/// Empty unless that member is a string.
std::string textOf(const Json& json, const char* name);

} // namespace welkin::authority
