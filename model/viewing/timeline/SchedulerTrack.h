#pragma once

#include "model/open77/authority/PresetLottery.h"
#include "model/open77/authority/Time.h"
#include "model/open77/presets/DefaultPresetLooks.h"
#include "model/viewing/timeline/WeatherTrack.h"

namespace welkin {

/// What a server's scheduler draws from one seed, if nobody interferes. A kind is a preset's name, and its strength
/// is how far the change to it has come.
class SchedulerTrack : public WeatherTrack {
public:
    /// Then the run starts over, so that a time far ahead costs no more than this.
    static constexpr std::size_t mostDraws = 50'000;

    struct Boot {
        Instant time;
        std::uint64_t seed = 1;
        double rate = 1; ///< The timeline's seconds to one of the server's.
    };

    /// There must be a preset, and a look for each.
    SchedulerTrack(authority::Config config, PresetSkies looks, Celsius air, Boot boot);
    SchedulerTrack(const SchedulerTrack&) = delete;
    SchedulerTrack& operator=(const SchedulerTrack&) = delete;

    Conditions conditionsAt(Instant time) const override;
    ambient::Weather at(Instant time) const override;
    ambient::Weather villageWeatherAt(Instant time) const override;
    WholeInstant nextProbe(WholeInstant time) const override;
    std::optional<Milliseconds> pace() const override;
    std::vector<ambient::Weather> kinds() const override;

private:
    struct Spell {
        Instant begin;
        Instant end;
        const authority::Preset* preset;
        const authority::Preset* before;
    };

    Spell spellAt(Instant time) const;
    double progressOf(const Spell& spell, Instant time) const;
    Milliseconds lasting(Seconds duration) const;

    authority::Config m_config;
    authority::PresetLottery m_lottery{m_config.presets};
    PresetSkies m_looks;
    Celsius m_air;
    Boot m_boot;
    mutable authority::Random m_random;
    mutable std::vector<Spell> m_spells; ///< Drawn as far as anyone has looked.
};

} // namespace welkin
