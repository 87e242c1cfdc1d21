#pragma once

#include "model/engine1681/ambient/WeatherTable.h"

#include <cstdint>

namespace welkin::ambient {

/// The engine's hash of a text, in [0, 1).
double hash01(std::string_view utf8);

struct Weather {
    std::string_view kind = clearKind; ///< Points into the table.
    double intensity = 0;

    bool operator==(const Weather&) const = default;
};

/// The engine's `weatherAt` for one place of a table, which must outlive it.
class Forecast {
public:
    Forecast(const WeatherTable& table, std::string_view place);

    Weather at(Instant time) const;
    /// The weather of slot number `slot` at its full strength.
    Weather inSlot(double slot) const;
    /// The sky whose list decides the kind, or null if the place's own does.
    const SharedSky* decidingSky() const { return m_sky; }
    /// How often each kind is rolled, from 0 to 1, in the order of the list.
    std::vector<std::pair<std::string_view, double>> shares() const;
    /// The intensity that a kind's slots come up to, or nothing if it is never rolled.
    std::optional<double> strongest(std::string_view kind) const;

private:
    struct Choice {
        std::string_view kind;
        double weight;
        IntensityRange range;
    };

    std::vector<double> choiceShares() const;
    std::uint32_t hashOfSlot(double slot) const;
    const Choice& choiceFor(std::uint32_t slotHash) const;

    double m_slot;
    double m_fade;
    const SharedSky* m_sky;
    std::uint32_t m_seedHash;
    double m_total = 0;
    std::vector<Choice> m_choices; ///< Empty if the place has no weather.
};

} // namespace welkin::ambient
