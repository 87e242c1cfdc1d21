#include "netsync/resources/host/Storage.h"

#include <algorithm>
#include <cmath>

namespace welkin::scripting {
namespace {

constexpr std::size_t storedKeyBytes = 256;
constexpr std::size_t storedValueBytes = 64 << 10;
constexpr std::size_t storedEntries = 4096;
constexpr std::size_t storedBytes = 1 << 20;

std::size_t payloadOf(const std::string& key, const Value& value) {
    if (value.isNil()) return 0;
    const auto* text = value.as<std::string>();
    return key.size() + (text ? text->size() : sizeof(double));
}

bool isStorageKey(const std::string& key) {
    return !key.empty() && key.size() <= storedKeyBytes &&
           std::ranges::none_of(key, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
}

} // namespace

Values Storage::answer(const std::string& resource, const std::string& operation, const Values& values) {
    Store& store = m_stores[resource];
    const auto count = [](std::size_t size) { return Value(static_cast<std::int64_t>(size)); };
    if (operation == "stats")
        return {Table{{"entries", count(store.entries.size())},
                      {"bytes", count(store.bytes)},
                      {"maximumEntries", count(storedEntries)},
                      {"maximumBytes", count(storedBytes)},
                      {"maximumKeyBytes", count(storedKeyBytes)},
                      {"maximumValueBytes", count(storedValueBytes)},
                      {"resource", resource}}};
    const std::string* key = values.empty() ? nullptr : values.front().as<std::string>();
    if (key && operation == "keys") {
        Table keys;
        for (const auto& each : store.entries)
            if (each.first.starts_with(*key)) keys.push_back({count(keys.size() + 1), each.first});
        return {keys};
    }
    if (!key || !isStorageKey(*key)) return refusal("invalid_key");
    if (operation == "set") return set(store, *key, values.size() > 1 ? values[1] : Value());
    const auto found = store.entries.find(*key);
    return {found == store.entries.end() ? Value() : found->second};
}

Values Storage::set(Store& store, const std::string& key, const Value& value) {
    if (value.as<Table>() || !std::isfinite(value.number().value_or(0))) return refusal("invalid_value");
    if (payloadOf({}, value) > storedValueBytes) return refusal("value_too_large");
    const auto old = store.entries.find(key);
    const bool isNew = old == store.entries.end();
    const std::size_t bytes = store.bytes - (isNew ? 0 : payloadOf(key, old->second)) + payloadOf(key, value);
    if (bytes > storedBytes || (isNew && !value.isNil() && store.entries.size() == storedEntries))
        return refusal("quota_exceeded");
    store.bytes = bytes;
    if (value.isNil())
        store.entries.erase(key);
    else
        store.entries[key] = value;
    return {true};
}

} // namespace welkin::scripting
