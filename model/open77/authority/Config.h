#pragma once

#include "model/base/Units.h"

#include <map>
#include <string>
#include <vector>

namespace welkin::authority {

/// The rate at which the game's own clock runs.
inline constexpr double engineRate = 8;

struct Preset {
    std::string name;
    std::string engineName;
    double weight = 0;
    Seconds shortest{0};
    Seconds longest{0};
    Seconds transition{0};

    bool operator==(const Preset&) const = default;
};

std::vector<Preset> standardPresets();
std::map<std::string, std::string> standardAliases();

/// What `config.lua` sets. The defaults are those that Open77 ships.
struct Config {
    int protocol = 3;
    Seconds startupTime = std::chrono::hours(12);
    double timeScale = engineRate;
    bool timeFrozen = false;

    std::string initialWeather = "sunny";
    bool randomWeather = true;
    Seconds initialWeatherDuration{180};
    int weatherPriority = 5;

    Milliseconds heartbeatInterval{5000};
    Milliseconds schedulerInterval{1000};
    Milliseconds minimumRequestInterval{1000};
    Milliseconds syncInterval{15000};
    Milliseconds applyInterval{500};
    Milliseconds enforceInterval{5000};
    Seconds driftTolerance{120};
    Milliseconds maxLatencyCompensation{2000};

    std::vector<Preset> presets = standardPresets();
    std::map<std::string, std::string> aliases = standardAliases(); ///< To a preset's name.

    /// By name, alias or engine name, in any letter case. The last that fits counts. Null if there is none.
    const Preset* find(std::string_view name) const;

    bool operator==(const Config&) const = default;
};

} // namespace welkin::authority
