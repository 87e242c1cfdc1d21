#include "model/open77/presets/Costs.h"

#include "model/tree/Shares.h"

#include <cmath>
#include <numeric>

namespace welkin::authority {

std::vector<double> timeShares(const Config& config) {
    const std::vector<Preset>& presets = config.presets;
    double weights = 0;
    for (const Preset& each : presets) weights += each.weight;
    // The draws are a reversible chain, in which a preset turns up in step with its weight times that of the others.
    std::vector<double> shares(presets.size());
    std::ranges::transform(presets, shares.begin(), [=](const Preset& each) {
        return each.weight * (weights - each.weight) * (each.shortest + each.longest).count();
    });
    const double total = std::reduce(shares.begin(), shares.end());
    const Preset* lasting = config.randomWeather && weights > 0
                                ? &*std::ranges::max_element(presets, {}, &Preset::weight)
                                : config.find(config.initialWeather);
    for (std::size_t index = 0; index < shares.size(); ++index)
        shares[index] = config.randomWeather && total > 0 ? shares[index] / total : &presets[index] == lasting ? 1 : 0;
    return shares;
}

// The same chain, with this preset's weight as the unknown.
Result<double> weightForTimeShare(const Config& config, std::size_t index, double share) {
    const auto lengthOf = [](const Preset& preset) { return (preset.shortest + preset.longest).count(); };
    const Preset& own = config.presets.at(index);
    double others = 0;
    for (const Preset& each : config.presets) others += &each == &own ? 0 : each.weight;
    const double ownPerWeight = others * lengthOf(own);
    ShareTotal total{.perWeight = 1};
    for (const Preset& each : config.presets) {
        if (&each == &own || ownPerWeight <= 0) continue;
        total.fixed += each.weight * (others - each.weight) * lengthOf(each) / ownPerWeight;
        total.perWeight += each.weight * lengthOf(each) / ownPerWeight;
    }
    return weightForShare(share, total);
}

std::optional<Seconds> jumpInterval(const Config& config, double rate) {
    if (rate == engineRate) return std::nullopt;
    // The client compares whole seconds, and only once in each pass.
    const Seconds drifting =
        (std::chrono::floor<std::chrono::seconds>(config.driftTolerance) + Seconds(1)) / std::abs(rate - engineRate);
    return std::ceil(drifting / config.applyInterval) * config.applyInterval;
}

std::optional<Seconds> jumpInterval(const Config& config) {
    return jumpInterval(config, config.timeFrozen ? 0 : config.timeScale);
}

} // namespace welkin::authority
