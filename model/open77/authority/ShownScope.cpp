#include "model/open77/authority/ShownScope.h"

#include "model/weather/Blend.h"
#include "model/weather/Calendar.h"

namespace welkin::authority {
namespace {

/// How much faster or slower than its rate the clock runs while it catches up.
constexpr double slew = 0.25;
/// A greater disagreement, in real time, is not the network's doing.
constexpr Seconds longestDelay{2};

Conditions lookOf(const std::string& name, const std::string& engineName, const PresetSkies& looks) {
    const auto found = looks.find(name);
    return found == looks.end() ? builtInLook({.name = name, .engineName = engineName}) : found->second;
}

Conditions skyOf(const Snapshot& snapshot, const WeatherMix& start, const PresetSkies& looks) {
    std::optional<Conditions> sky;
    const auto blendTowards = [&](const Conditions& look, Fraction share) {
        sky = sky ? blend(*sky, look, share, ReadingMode::Meant) : look;
    };
    if (snapshot.transitionProgress() < 1)
        for (const MixStep& step : start)
            if (const auto look = looks.find(step.weather); look != looks.end()) blendTowards(look->second, step.share);
    blendTowards(lookOf(snapshot.weather, snapshot.enginePreset, looks), snapshot.transitionProgress());
    return *sky;
}

} // namespace

void ShownScope::update(const Snapshot& snapshot, Instant now) {
    const Snapshot shown = at(now);
    const bool sameWorld = snapshot.scope == shown.scope && snapshot.epoch == shown.epoch;
    const bool sameRevision = sameWorld && snapshot.revision == shown.revision;
    const Seconds lead = shortWay(snapshot.timeOfDay, shown.timeOfDay);
    const bool isDelay = std::chrono::abs(lead) <= longestDelay * snapshot.runningRate();
    const bool wouldStepBack = sameRevision && snapshot.runningRate() > 0 && lead > Seconds(0);
    m_lead = (sameWorld && isDelay) || wouldStepBack ? lead : Seconds(0);
    if (!sameWorld || !snapshot.blendFrom.empty())
        m_transitionStart = snapshot.transitionStart();
    else if (snapshot.weatherRevision != shown.weatherRevision)
        m_transitionStart = startAfter(shown, snapshot);
    m_held = {snapshot, now};
}

/// Open77 and the answer to a call do not tell where a transition began, but what was on show does.
WeatherMix ShownScope::startAfter(Snapshot shown, const Snapshot& next) const {
    const bool missedAChange =
        !next.previousWeather.empty() && next.previousWeather != shown.weather && next.weather != shown.weather;
    if (missedAChange) return next.transitionStart();
    shown.blendFrom = m_transitionStart;
    const WeatherMix unfinished = shown.unfinishedMix();
    return unfinished.empty() ? WeatherMix{{shown.weather}} : unfinished;
}

Snapshot ShownScope::at(Instant now) const {
    Snapshot shown = m_held.at(now);
    shown.timeOfDay = wrappedToDay(shown.timeOfDay + leadAt(now));
    return shown;
}

Conditions ShownScope::skyAt(Instant now, const PresetSkies& looks) const {
    return skyOf(m_held.at(now), m_transitionStart, looks);
}

Seconds ShownScope::leadAt(Instant now) const {
    const Seconds madeUp = std::max(now - m_held.time, Milliseconds(0)) * m_held.snapshot.runningRate() * slew;
    return m_lead - std::clamp(m_lead, -madeUp, madeUp);
}

} // namespace welkin::authority
