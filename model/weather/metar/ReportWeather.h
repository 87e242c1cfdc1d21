#pragma once

#include "model/weather/metar/Report.h"

namespace welkin::metar {

/// Lays an understood report over `conditions` and tidies them. Returns where each remaining layer stood:
/// among the reported layers if the report states the sky, else among the old ones.
std::vector<std::size_t> applyReport(const Report& report, Conditions& conditions);

/// The speed of the clouds over a wind at the ground.
MetresPerSecond cloudWindSpeed(MetresPerSecond atGround);

/// Whether `applyReport` gives the field a value.
bool sets(const Report& report, Field field);

/// The layers of a report, in its order and before any is cut.
std::vector<CloudLayer> layersOf(const Report& report);

/// The conditions as a report. `air` decides whether `auto` precipitation is snow.
std::string writeReport(const Conditions& conditions, Celsius air);

} // namespace welkin::metar
