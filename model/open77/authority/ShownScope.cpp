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

Conditions skyOf(const Snapshot& snapshot, const PresetSkies& looks, const std::optional<Snapshot>& interrupted) {
    Conditions target = lookOf(snapshot.weather, snapshot.enginePreset, looks);
    const Fraction progress = snapshot.transitionProgress();
    const auto previous = looks.find(snapshot.previousWeather);
    if (progress >= 1 || (!interrupted && previous == looks.end())) return target;
    return blend(interrupted ? skyOf(*interrupted, looks, {}) : previous->second, target, progress, ReadingMode::Meant);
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
    if (!sameWorld || snapshot.weatherRevision != shown.weatherRevision) {
        const bool interrupts =
            sameWorld && shown.transitionProgress() < 1 && shown.weather == snapshot.previousWeather;
        m_interrupted = interrupts ? std::optional(shown) : std::nullopt;
    }
    m_held = {snapshot, now};
}

Snapshot ShownScope::at(Instant now) const {
    Snapshot shown = m_held.at(now);
    shown.timeOfDay = wrappedToDay(shown.timeOfDay + leadAt(now));
    return shown;
}

Conditions ShownScope::skyAt(Instant now, const PresetSkies& looks) const {
    return skyOf(m_held.at(now), looks, m_interrupted);
}

Seconds ShownScope::leadAt(Instant now) const {
    const Seconds madeUp = std::max(now - m_held.time, Milliseconds(0)) * m_held.snapshot.runningRate() * slew;
    return m_lead - std::clamp(m_lead, -madeUp, madeUp);
}

} // namespace welkin::authority
