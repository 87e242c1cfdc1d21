#pragma once

#include "model/base/Units.h"
#include "model/base/diagnostics/Diagnostic.h"

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <functional>
#include <limits>
#include <map>
#include <optional>

namespace welkin {

struct Literal;

/// Stands at one place of a JSON tree, and either writes a value there or reads it from there. So one list of a
/// type's fields, each with its limits, serves both ways.
class Codec {
public:
    using Json = nlohmann::ordered_json;
    using Walk = std::function<void(const Codec&)>;

    static Json write(const Walk& walk);
    /// Refuses with the path of the first value that is missing or beyond its limits.
    static Outcome read(const Json& tree, const Walk& walk);
    /// Refuses what is nested deeper than any value of ours.
    static Result<Json> parse(std::string_view text);

    bool isReading() const { return m_fault != nullptr; }
    Codec operator[](const std::string& key) const;
    /// While reading, refuses the value here unless `holds`.
    void require(bool holds) const;

    /// For a member that is left out unless it is `needed`: whether it is there.
    bool has(const std::string& key, bool needed) const;

    /// For what has a reader of its own, which sees to the limits.
    void literal(Literal& value) const;
    void instant(Instant& value) const;
    void flag(bool& value) const;
    void text(std::string& value, std::size_t longest) const;
    void number(double& value, double low, double high) const;
    /// Forgives the rounding by which a blend of two values can pass their limit.
    void number(float& value, float low, float high) const;

    template <std::integral Whole>
    void number(Whole& value, double low = std::numeric_limits<Whole>::min(),
                double high = std::numeric_limits<Whole>::max()) const {
        auto exact = static_cast<double>(value);
        number(exact, low, high);
        value = static_cast<Whole>(exact);
        require(static_cast<double>(value) == exact);
    }

    template <typename Period>
    void number(std::chrono::duration<double, Period>& value, double low, double high) const {
        double count = value.count();
        number(count, low, high);
        value = std::chrono::duration<double, Period>(count);
    }

    /// `names` are in the order of the enum.
    template <typename Enum>
    void choice(Enum& value, const std::vector<std::string_view>& names) const {
        value = static_cast<Enum>(indexAmong(static_cast<std::size_t>(value), names));
    }

    template <typename Value, typename WalkValue>
    void optional(std::optional<Value>& value, WalkValue walk) const {
        if (!isPresent(value.has_value())) return value.reset();
        walk(*this, value ? *value : value.emplace());
    }

    template <typename Item, typename WalkItem>
    void list(std::vector<Item>& items, std::size_t fewest, std::size_t most, WalkItem walk) const {
        items.resize(length(items.size(), fewest, most));
        for (std::size_t index = 0; index < items.size(); ++index) walk(item(index), items[index]);
    }

    /// As a list of `{"key":…,"value":…}`.
    template <typename Map, typename WalkKey, typename WalkValue>
    void map(Map& entries, std::size_t most, WalkKey walkKey, WalkValue walkValue) const {
        std::vector<std::pair<typename Map::key_type, typename Map::mapped_type>> pairs(entries.begin(), entries.end());
        list(pairs, 0, most, [&](const Codec& entry, auto& pair) {
            walkKey(entry["key"], pair.first);
            walkValue(entry["value"], pair.second);
        });
        entries = Map(pairs.begin(), pairs.end());
    }

private:
    Codec item(std::size_t index) const;
    bool isPresent(bool written) const;
    std::size_t length(std::size_t written, std::size_t fewest, std::size_t most) const;
    std::size_t indexAmong(std::size_t written, const std::vector<std::string_view>& names) const;

    Json* m_written = nullptr;
    const Json* m_read = nullptr;                  ///< Null where the tree lacks this place.
    std::optional<std::string>* m_fault = nullptr; ///< Set while reading.
    std::string m_path;
};

} // namespace welkin
