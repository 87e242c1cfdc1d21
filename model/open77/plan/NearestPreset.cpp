#include "model/open77/plan/NearestPreset.h"

#include "model/base/text/Ascii.h"
#include "model/looks/WeatherText.h"
#include "model/open77/presets/DefaultPresetLooks.h"
#include "model/weather/metar/Report.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace welkin::plan {
namespace {

/// A report tells no visibility beyond this, so no look is judged beyond it.
constexpr Metres farthestReported = 10000;
/// Dust or smoke colours the air only where it is thick enough to be reported as such.
constexpr Metres farthestTinted = 5000;
constexpr Metres lowestThinCloud = 6000;

/// Each is scaled so that 1 is about as striking a difference as that between half cloud and overcast.
using Traits = std::array<float, 5>;

Traits traitsOf(const Conditions& sky, bool isTinted) {
    float open = 1;
    for (const CloudLayer& layer : sky.clouds) open *= 1 - layer.coverage * (layer.base < lowestThinCloud ? 1 : 0.3F);
    const Precipitation& falling = sky.precipitation;
    const bool snows = falling.falls() && falling.isSnowAt(sky.temperature.value_or(defaultAirTemperature));
    const Metres visibility = std::clamp<Metres>(sky.visibilityAtGround(), 200, farthestReported);
    return {falling.falls() ? 3 + falling.intensity : 0, snows ? 1.5F : 0, isTinted ? 2.0F : 0,
            2 * std::log10(visibility), 2 * (1 - open)};
}

/// The game reads past these codes, so the weather of a report does not show them.
bool tellsOfDust(std::string_view report) {
    static const QRegularExpression dust(QStringLiteral(R"(\A[+-]?(BL|DR)?(DU|SA|DS|SS|FU|VA|HZ)+=?\z)"));
    const std::string text = ascii::uppered(report);
    const metar::Groups groups = metar::splitGroups(text);
    std::vector<metar::GroupKind> kinds;
    metar::readGroups(groups, &kinds);
    for (std::size_t index = 0; index < kinds.size() && kinds[index] != metar::GroupKind::Trend; ++index)
        if (kinds[index] != metar::GroupKind::Station &&
            QString::fromStdString(std::string(groups[index])).contains(dust))
            return true;
    return false;
}

} // namespace

const authority::Preset* presetNearestTo(std::string_view report, const std::vector<authority::Preset>& presets,
                                         const PresetSkies& looks) {
    const Result<Conditions> reported = looks::weatherIn(report);
    if (!reported) return nullptr;
    const Traits wanted = traitsOf(*reported, reported->visibility <= farthestTinted && tellsOfDust(report));
    const auto distance = [&](const authority::Preset& preset) {
        const auto own = looks.find(preset.name);
        const Conditions look = own == looks.end() ? builtInLook(preset) : own->second;
        const Traits traits = traitsOf(look, look.hazeColour != plainHaze);
        float sum = 0;
        for (std::size_t index = 0; index < traits.size(); ++index)
            sum += (traits[index] - wanted[index]) * (traits[index] - wanted[index]);
        return sum;
    };
    return &*std::ranges::min_element(presets, {}, distance);
}

} // namespace welkin::plan
