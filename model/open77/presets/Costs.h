#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/open77/authority/Config.h"

#include <optional>

/// What a server's settings come to in the long run.
namespace welkin::authority {

/// Each preset's share of the time. A draw leaves out the present weather, so this is not the share of the weights.
std::vector<double> timeShares(const Config& config);

/// The weight that gives a preset that share of the time, while the weather is drawn at random.
Result<double> weightForTimeShare(const Config& config, std::size_t index, double share);

/// How often a client has to set the game's clock, which makes its world jump. Nothing if never. A frozen clock has
/// rate 0.
std::optional<Seconds> jumpInterval(const Config& config, double rate);
/// For the clock as the config starts it.
std::optional<Seconds> jumpInterval(const Config& config);

} // namespace welkin::authority
