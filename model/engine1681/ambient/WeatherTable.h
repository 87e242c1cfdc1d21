#pragma once

#include "model/base/Units.h"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace welkin::ambient {

/// The one kind that is no weather.
inline constexpr std::string_view clearKind = "clear";

struct IntensityRange {
    double low = 1;
    double high = 1;

    bool operator==(const IntensityRange&) const = default;
};

struct WeatherEntry {
    std::string kind;
    double weight = 0;
    std::optional<IntensityRange> intensity;

    bool operator==(const WeatherEntry&) const = default;
};

struct WeatherPlace {
    std::string name;
    std::vector<WeatherEntry> entries;

    bool operator==(const WeatherPlace&) const = default;
};

/// Places that share the kind of their weather.
struct SharedSky {
    std::string id;
    std::vector<std::string> places;
    std::vector<WeatherEntry> entries;

    bool operator==(const SharedSky&) const = default;
};

struct WeatherTable {
    Milliseconds slot{0};
    Milliseconds fade{0};
    std::vector<WeatherPlace> places;
    std::vector<SharedSky> skies; ///< As written.

    const WeatherPlace* place(std::string_view name) const;
    /// Of several skies that list a place, the last in JavaScript's order of keys. Null if none does.
    const SharedSky* skyOver(std::string_view place) const;
    bool operator==(const WeatherTable&) const = default;
};

/// For whoever asks `skyOver` about every place. It points into the table.
class SkiesByPlace {
public:
    explicit SkiesByPlace(const WeatherTable& table);

    const SharedSky* over(std::string_view place) const;

private:
    std::unordered_map<std::string_view, const SharedSky*> m_skies;
};

} // namespace welkin::ambient
