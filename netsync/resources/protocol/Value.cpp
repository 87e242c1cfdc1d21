#include "netsync/resources/protocol/Value.h"

#include "netsync/resources/protocol/Limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace welkin::scripting {
namespace {

std::optional<Value> valueOf(const nlohmann::json& json, int depth) {
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_string()) return json.get<std::string>();
    const bool fitsInteger = !json.is_number_unsigned() || json.get<std::uint64_t>() <= INT64_MAX;
    if (json.is_number_integer() && fitsInteger) return json.get<std::int64_t>();
    if (json.is_number()) return json.get<double>();
    if (!json.is_structured()) return Value();
    if (depth == limits::valueDepth) return std::nullopt;
    Table table;
    table.reserve(json.size());
    for (auto each = json.begin(); each != json.end(); ++each) {
        auto value = valueOf(*each, depth + 1);
        if (!value) return std::nullopt;
        table.push_back(
            {json.is_array() ? Value(std::int64_t{std::ssize(table) + 1}) : Value(each.key()), std::move(*value)});
    }
    return table;
}

bool isSequence(const Table& table) {
    return std::ranges::all_of(table, [&](const Field& field) {
        const auto* index = field.key.as<std::int64_t>();
        return index && *index >= 1 && *index <= std::ssize(table);
    });
}

nlohmann::json jsonOf(const Value& value) {
    if (const auto* truth = value.as<bool>()) return *truth;
    if (const auto* integer = value.as<std::int64_t>()) return *integer;
    if (const auto* number = value.as<double>()) return *number;
    if (const auto* text = value.as<std::string>()) return *text;
    const auto* table = value.as<Table>();
    if (!table) return nullptr;
    const bool sequence = isSequence(*table);
    nlohmann::json json = sequence ? nlohmann::json::array() : nlohmann::json::object();
    for (const auto& [key, member] : *table) {
        if (sequence)
            json[static_cast<std::size_t>(*key.as<std::int64_t>() - 1)] = jsonOf(member);
        else
            json[key.as<std::string>() ? *key.as<std::string>() : jsonText(key)] = jsonOf(member);
    }
    return json;
}

} // namespace

std::optional<double> Value::number() const {
    if (const auto* integer = as<std::int64_t>()) return static_cast<double>(*integer);
    return as<double>() ? std::optional(*as<double>()) : std::nullopt;
}

std::optional<Value> fromJson(std::string_view text) {
    const auto json = nlohmann::json::parse(text, nullptr, false);
    return json.is_discarded() ? std::nullopt : valueOf(json, 0);
}

std::string jsonText(const Value& value) {
    return jsonOf(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace welkin::scripting
