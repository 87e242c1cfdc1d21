#include "model/viewing/timeline/SchedulerTrack.h"

#include "model/engine1681/ambient/KindLook.h"
#include "model/weather/Blend.h"

#include <cassert>
#include <cmath>

namespace welkin {

SchedulerTrack::SchedulerTrack(authority::Config config, PresetSkies looks, Celsius air, Boot boot)
    : m_config(std::move(config)), m_looks(std::move(looks)), m_air(air), m_boot(boot),
      m_random(authority::seededRandom(boot.seed)) {
    assert(!m_config.presets.empty());
    const authority::Preset* first = m_config.find(m_config.initialWeather);
    if (!first) first = &m_config.presets.front();
    m_spells.push_back({boot.time, boot.time + lasting(m_config.initialWeatherDuration), first, first});
}

Milliseconds SchedulerTrack::lasting(Seconds duration) const {
    // A draw waits for the scheduler's next pass.
    const Milliseconds pass = std::max(m_config.schedulerInterval, Milliseconds(1));
    return std::max(pass * std::max(std::ceil(duration / pass), 1.) * m_boot.rate, Milliseconds(1));
}

SchedulerTrack::Spell SchedulerTrack::spellAt(Instant time) const {
    if (time < m_boot.time || !m_config.randomWeather) {
        Spell first = m_spells.front();
        if (!m_config.randomWeather) first.end = Instant(farthestTime);
        return first;
    }
    while (m_spells.back().end <= time && m_spells.size() < mostDraws) {
        const Spell last = m_spells.back();
        const authority::Preset& drawn = m_lottery.draw(*last.preset, m_random);
        m_spells.push_back(
            {last.end, last.end + lasting(authority::drawDuration(drawn, m_random)), &drawn, last.preset});
    }
    const Milliseconds run = m_spells.back().end - m_boot.time;
    const Milliseconds earlierRuns = run * std::floor((time - m_boot.time) / run);
    Spell spell = *std::ranges::upper_bound(m_spells.begin(), m_spells.end() - 1, time - earlierRuns, {}, &Spell::end);
    spell.begin += earlierRuns;
    spell.end += earlierRuns;
    return spell;
}

double SchedulerTrack::progressOf(const Spell& spell, Instant time) const {
    const Seconds transition = spell.preset->transition * m_boot.rate;
    if (spell.preset == spell.before || transition <= Seconds(0)) return 1;
    return std::clamp((time - spell.begin) / transition, 0., 1.);
}

Conditions SchedulerTrack::conditionsAt(Instant time) const {
    const Spell spell = spellAt(time);
    return blend(m_looks.at(spell.before->name), m_looks.at(spell.preset->name),
                 static_cast<Fraction>(progressOf(spell, time)), ReadingMode::Meant);
}

ambient::Weather SchedulerTrack::at(Instant time) const {
    const Spell spell = spellAt(time);
    return {spell.preset->name, progressOf(spell, time)};
}

ambient::Weather SchedulerTrack::villageWeatherAt(Instant time) const {
    return ambient::weatherOf(conditionsAt(time), m_air);
}

WholeInstant SchedulerTrack::nextProbe(WholeInstant time) const {
    return m_config.randomWeather ? wholeInstant(spellAt(time).end - Milliseconds(0.5)) : WholeInstant::max();
}

std::optional<Milliseconds> SchedulerTrack::pace() const {
    if (!m_config.randomWeather) return std::nullopt;
    Milliseconds sum(0);
    for (const authority::Preset& each : m_config.presets) sum += lasting((each.shortest + each.longest) / 2);
    return sum / m_config.presets.size();
}

std::vector<ambient::Weather> SchedulerTrack::kinds() const {
    std::vector<ambient::Weather> found;
    for (const authority::Preset& each : m_config.presets)
        if (&each == m_spells.front().preset || (m_config.randomWeather && each.weight > 0))
            found.push_back({each.name, 1});
    return found;
}

} // namespace welkin
