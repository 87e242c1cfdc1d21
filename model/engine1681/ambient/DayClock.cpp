#include "model/engine1681/ambient/DayClock.h"

#include "model/base/Arithmetic.h"
#include "model/base/text/Numbers.h"

namespace welkin::ambient {
namespace {

/// `wrap`, many times faster where both are whole or half milliseconds, as real clocks give: then it is exact.
double wrapTime(double time, double period) {
    constexpr double exactBelow = 0x1p50;
    if (std::abs(time) >= exactBelow || period >= exactBelow || std::isnan(time)) return wrap(time, period);
    const auto halves = static_cast<std::int64_t>(time * 2);
    const auto periodHalves = static_cast<std::int64_t>(period * 2);
    if (static_cast<double>(halves) != time * 2 || static_cast<double>(periodHalves) != period * 2)
        return wrap(time, period);
    const std::int64_t rest = halves % periodHalves;
    return static_cast<double>(rest < 0 ? rest + periodHalves : rest) / 2;
}

} // namespace

DayClock::DayClock(DayClockOptions options) : m_options(std::move(options)) {
    std::ranges::stable_sort(m_options.keys, {}, &DayKey::at);
    std::ranges::stable_sort(m_options.phases, {}, &DayPhase::from);
    for (const DayKey& key : m_options.keys) m_darkest = std::max(m_darkest, key.alpha);
}

DayState DayClock::at(Instant time) const {
    const double period = m_options.period.count();
    return atPhase(m_held ? *m_held : wrapTime((time.time_since_epoch() + m_options.offset).count(), period) / period);
}

DayState DayClock::atPhase(double phase) const {
    const std::vector<DayKey>& keys = m_options.keys;
    const auto next = std::ranges::lower_bound(keys.begin() + 1, keys.end(), phase, {}, &DayKey::at);
    const DayKey& from = next[-1];
    // Outside the keys the nearest one holds: nothing blends across midnight.
    Tint tint{from.color, from.alpha};
    if (next != keys.end() && from.at <= phase) {
        const double share = next->at == from.at ? 0 : (phase - from.at) / (next->at - from.at);
        tint = {mixRgb(from.color, next->color, share), from.alpha + (next->alpha - from.alpha) * share};
    }
    return {phase, tint.color, tint.alpha, std::min(1., tint.alpha / m_darkest)};
}

std::string_view DayClock::idAt(double phase) const {
    const std::vector<DayPhase>& phases = m_options.phases;
    if (phases.empty()) return {};
    const auto next = std::ranges::upper_bound(phases, phase, {}, &DayPhase::from);
    return next == phases.begin() ? phases.back().id : next[-1].id;
}

Instant DayClock::timeOf(double phase, Instant earliest) const {
    const double days = std::ceil((earliest.time_since_epoch() + m_options.offset) / m_options.period);
    return Instant(m_options.period * days - m_options.offset + m_options.period * phase);
}

void DayClock::hold(std::optional<double> phase) {
    m_held = phase ? std::optional(wrap(*phase, 1)) : std::nullopt;
}

Rgb tintNight(const DayState& day, std::optional<Rgb> tint, double share) {
    return tint ? mixRgb(day.color, *tint, day.night * share) : day.color;
}

std::string phaseText(double phase) {
    const auto minutes = static_cast<long>(wrap(phase, 1) * 24 * 60);
    return padded(minutes / 60, 2) + ':' + padded(minutes % 60, 2);
}

} // namespace welkin::ambient
