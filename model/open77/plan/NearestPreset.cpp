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

/// A look's tinted air is blown dust where its clouds move this fast, in metres a second, and otherwise smog.
constexpr float slowestDustStorm = 10;

/// How much tinted air is like a storm: 0 for smoke or haze, and 1 for blowing sand. Nothing for plain air.
using Tint = std::optional<float>;

/// Each is scaled so that 1 is about as striking a difference as that between half cloud and overcast.
using Traits = std::array<float, 6>;

Traits traitsOf(const Conditions& sky, Tint tint) {
    float open = 1;
    for (const CloudLayer& layer : sky.clouds) open *= 1 - layer.coverage * (layer.base < lowestThinCloud ? 1 : 0.3F);
    const Precipitation& falling = sky.precipitation;
    const bool snows = falling.falls() && falling.isSnowAt(sky.temperature.value_or(defaultAirTemperature));
    const Metres visibility = std::clamp<Metres>(sky.visibilityAtGround(), 200, farthestReported);
    return {falling.falls() ? 6 + falling.intensity : 0,
            snows ? 1.5F : 0,
            tint ? 4.0F : 0,
            3 * tint.value_or(0),
            2 * std::log10(visibility),
            2 * (1 - open)};
}

Tint tintOfLook(const Conditions& look) {
    if (look.hazeColour == plainHaze) return std::nullopt;
    return look.cloudWind.speed >= slowestDustStorm ? 1.0F : 0.0F;
}

/// Dust that merely hangs in the air is between the two, so that the visibility decides.
Tint tintOfGroup(const QString& group) {
    static const QRegularExpression tinting(QStringLiteral(R"(\A[+-]?(BL|DR)?(DU|SA|DS|SS|FU|VA|HZ)+=?\z)"));
    static const QRegularExpression storm(QStringLiteral("BL|DS|SS"));
    static const QRegularExpression dust(QStringLiteral("DU|SA"));
    if (!group.contains(tinting)) return std::nullopt;
    return group.contains(storm) ? 1.0F : group.contains(dust) ? 0.5F : 0.0F;
}

/// The game reads past these codes, so the weather of a report does not show them.
Tint tintOfReport(std::string_view report) {
    const std::string text = ascii::uppered(report);
    const metar::Groups groups = metar::splitGroups(text);
    std::vector<metar::GroupKind> kinds;
    metar::readGroups(groups, &kinds);
    Tint tint;
    for (std::size_t index = 0; index < kinds.size() && kinds[index] != metar::GroupKind::Trend; ++index)
        if (kinds[index] != metar::GroupKind::Station)
            tint = std::max(tint, tintOfGroup(QString::fromStdString(std::string(groups[index]))));
    return tint;
}

} // namespace

const authority::Preset* presetNearestTo(std::string_view report, const std::vector<authority::Preset>& presets,
                                         const PresetSkies& looks) {
    const Result<Conditions> reported = looks::weatherIn(report);
    if (!reported) return nullptr;
    const Traits wanted = traitsOf(*reported, reported->visibility <= farthestTinted ? tintOfReport(report) : Tint());
    const auto distance = [&](const authority::Preset& preset) {
        const auto own = looks.find(preset.name);
        const Conditions look = own == looks.end() ? builtInLook(preset) : own->second;
        const Traits traits = traitsOf(look, tintOfLook(look));
        float sum = 0;
        for (std::size_t index = 0; index < traits.size(); ++index)
            sum += (traits[index] - wanted[index]) * (traits[index] - wanted[index]);
        return sum;
    };
    return &*std::ranges::min_element(presets, {}, distance);
}

} // namespace welkin::plan
