#include "preview/sky/FallingDrops.h"

#include "preview/gl/GlState.h"
#include "preview/noise/SplitMix64.h"
#include "preview/sky/DriftingTexture.h"
#include "preview/sky/Illumination.h"

#include <algorithm>

namespace welkin {
namespace {

constexpr int mostDrops = 24000;

struct DropLook {
    int count; ///< At full intensity.
    Metres box;
    MetresPerSecond fallSpeed;
    Seconds shutter;
    Metres radius;
    Metres flutter;
    Fraction opacity;
    float brightness;
};

// The speeds of fall are physics, for a large drop and a dry flake. The rest is chosen by eye.
constexpr DropLook rainDrops{mostDrops, 22, 8, Seconds(0.022), 0.0014F, 0, 0.34F, 1.5F};
constexpr DropLook snowFlakes{mostDrops, 20, 1.1F, Seconds(0.004), 0.009F, 0.15F, 1, 2.3F};

bool snows(const Conditions& conditions) {
    return conditions.precipitation.isSnowAt(conditions.temperature.value_or(defaultAirTemperature));
}

Fraction soakedness(const Precipitation& precipitation) {
    return precipitation.falls() ? glm::smoothstep(0.F, 0.25F, precipitation.intensity) : 0;
}

std::vector<glm::vec4> scatteredDrops() {
    std::vector<glm::vec4> drops(mostDrops);
    std::ranges::generate(drops, [generator = SplitMix64(7)]() mutable { return generator.roll4(); });
    return drops;
}

/// Nothing falls above the highest cloud that could shed it.
Fraction shareFallingAt(Metres altitude, const Conditions& conditions) {
    Metres source = 0;
    for (const CloudLayer& layer : conditions.clouds)
        if (lookOf(layer.genus).form != CloudForm::Sheet) source = std::max(source, (layer.base + layer.top) / 2);
    return 1 - glm::smoothstep(0.F, 100.F, altitude - (source > 0 ? source : 2000));
}

} // namespace

Fraction snowCoverOf(const Conditions& conditions) {
    return snows(conditions) ? soakedness(conditions.precipitation) : 0;
}

Fraction wetnessOf(const Conditions& conditions) {
    return snows(conditions) ? 0 : soakedness(conditions.precipitation);
}

FallingDrops::FallingDrops() : m_drops(Mesh::ofQuads(scatteredDrops())) {}

void FallingDrops::draw(const Moment& moment, glm::dvec3 origin, const Illumination& light, const Uniforms& scene,
                        ShaderLibrary& shaders) const {
    const Conditions& conditions = moment.conditions;
    if (!conditions.precipitation.falls()) return;
    const DropLook& look = snows(conditions) ? snowFlakes : rainDrops;
    constexpr float surfaceWindShare = 0.3F;
    const glm::vec3 velocity = downwind(conditions.cloudWind) * conditions.cloudWind.speed * surfaceWindShare -
                               glm::vec3(0, look.fallSpeed, 0);
    const glm::dvec3 fallen(moment.cloudDrift.x * surfaceWindShare,
                            -look.fallSpeed * Seconds(moment.time.time_since_epoch()).count(),
                            moment.cloudDrift.y * surfaceWindShare);
    const Uniforms drops{{"uFallen", glm::vec3(glm::fract((fallen - origin) / double(look.box)))},
                         {"uStreak", velocity * float(look.shutter.count())},
                         {"uBoxSize", look.box},
                         {"uDropRadius", look.radius},
                         {"uDropOpacity", look.opacity},
                         {"uFlutter", look.flutter},
                         {"uDropLight", light.groundAmbient * look.brightness}};
    const float count =
        look.count * conditions.precipitation.intensity * shareFallingAt(moment.camera.position.y, conditions);
    const Overlaying overlaying;
    shaders.program("precipitation").use({drops, scene});
    m_drops.drawQuads(int(count));
    if (!light.lampsLit) return;
    constexpr Fraction shareAtLamps = 0.2F;
    shaders.program("precipitation", {"LAMPS"}).use({drops, scene});
    m_drops.drawQuads(int(count * shareAtLamps));
}

} // namespace welkin
