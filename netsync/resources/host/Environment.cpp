#include "netsync/resources/host/Environment.h"

#include "model/open77/authority/SnapshotJson.h"

#include <nlohmann/json.hpp>

namespace welkin::scripting {
namespace {

authority::Value argumentOf(const Value& value) {
    if (const auto* truth = value.as<bool>()) return *truth;
    if (const auto number = value.number()) return *number;
    if (const auto* text = value.as<std::string>()) return *text;
    return value.isNil() ? authority::Value() : authority::Opaque();
}

Value tableFrom(authority::Json json) {
    // Lua tells 8 from 8.0, and these are floats even when they are whole.
    for (const char* name : {"rate", "secondsOfDay"}) json[name] = json[name].get<double>();
    return fromJson(json.dump(-1, ' ', false, authority::Json::error_handler_t::replace)).value_or(Value());
}

} // namespace

authority::Arguments argumentsOf(const Values& values) {
    authority::Arguments arguments(values.size());
    std::ranges::transform(values, arguments.begin(), argumentOf);
    return arguments;
}

Value tableOf(const authority::Snapshot& snapshot) {
    return tableFrom(authority::snapshotJson(snapshot));
}

Value tableOf(const authority::State& state) {
    return tableFrom(authority::stateJson(state));
}

Value tableOf(const authority::ClientState& state) {
    return tableFrom(authority::clientStateJson(state));
}

} // namespace welkin::scripting
