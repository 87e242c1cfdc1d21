// Turns a layer and its genus's look into the inputs of cloud_volume.glsl or cloud_sheet.glsl. The layer's heights and
// density are the file's. Nothing else here is physics: every figure is chosen by eye.
#include "preview/sky/CloudShape.h"

#include "preview/noise/SplitMix64.h"
#include "preview/sky/DriftingTexture.h"

#include <algorithm>

namespace welkin {
namespace {

/// Depends on no height and on no layer of another genus, so editing one leaves the arrangement as it is.
SplitMix64 arrangementOf(const Conditions& conditions, std::size_t index) {
    const auto& layers = conditions.clouds;
    const Genus genus = layers[index].genus;
    const std::uint64_t occurrence =
        std::ranges::count(layers.begin(), layers.begin() + index, genus, &CloudLayer::genus);
    return SplitMix64(std::uint64_t(conditions.seed) << 16 | std::uint64_t(genus) << 8 | occurrence);
}

/// Faster higher up. The genus's usual height counts: with the layer's own, a day's drift would make a drag of its
/// base sweep the clouds across the sky.
glm::dvec3 driftOf(const Moment& moment, Genus genus) {
    return spatial(moment.cloudDrift) * (0.85 + traits(genus).base / 7000.0);
}

/// East and north to a texture's two axes.
glm::dmat3 flatTexture(double tile, double angle) {
    const glm::dvec2 axis = glm::dvec2(std::cos(angle), std::sin(angle)) / tile;
    return {glm::dvec3(axis, 0), glm::dvec3(0), glm::dvec3(-axis.y, axis.x, 0)};
}

/// The last wisps of a layer fade rather than vanish.
float densityOf(const CloudLayer& layer) {
    return layer.density * glm::smoothstep(0.F, 0.03F, layer.coverage);
}

/// What the pattern's second channel does: how much it adds to the first, and how much more for each metre up.
glm::vec2 secondChannelOf(const CloudLayer& layer) {
    const GenusStyle& look = lookOf(layer.genus);
    // Patches give way as the sky fills, so that a full layer still shows its lumps.
    return {look.patchiness * (1 - 0.8F * glm::smoothstep(0.5F, 1.F, layer.coverage)),
            look.pattern == CloudPattern::Heaps || look.pattern == CloudPattern::Towers
                ? 2.6F / (layer.top - layer.base)
                : 0};
}

/// From space to the billows' texture: the four columns of a matrix for each of three scales, coarsest first.
std::vector<glm::vec4> billowTransforms(const GenusStyle& look, glm::dvec3 drift, SplitMix64& generator) {
    const glm::dmat3 squash(glm::scale(glm::dmat4(1), glm::dvec3(1, look.billowSquash, 1)));
    std::vector<glm::vec4> columns;
    for (const double fineness : {1., look.billowRatio, 4.3 * look.billowRatio}) {
        const double tile = look.billow * CloudPatterns::billowsAcross / fineness;
        const glm::mat4 transform = driftingTexture(askew(fineness) * squash / tile, drift, generator.roll4());
        for (int column = 0; column < 4; ++column) columns.push_back(transform[column]);
    }
    return columns;
}

Uniforms volumeUniforms(const Moment& moment, glm::dvec2 origin, const CloudLayer& layer, SplitMix64& generator) {
    const GenusStyle& look = lookOf(layer.genus);
    const Metres depth = layer.top - layer.base;
    const Metres usualDepth = traits(layer.genus).depth;
    const float relief = std::min(1.F, 0.6F * depth / look.erosion.x);
    const glm::dvec3 drift = driftOf(moment, layer.genus);
    // Billows rise through a cloud as it drifts, and ride with its base when that is dragged.
    const glm::dvec3 billowDrift = drift - spatial(origin) + glm::dvec3(0, layer.base + 0.06 * (drift.x + drift.z), 0);

    // In a deep layer only the widest clouds reach the top, or they would all be spires.
    const Metres waist = look.waist * std::min(depth, usualDepth);
    const glm::vec2 halves(depth - waist, waist);
    const Metres clearingRadius = look.clearing.y;
    return {
        {"uToBillows", billowTransforms(look, billowDrift, generator)},
        {"uBillowDepths", look.erosion * glm::vec2(relief, std::sqrt(relief))},
        {"uWaist", layer.base + halves.y},
        {"uTaper", glm::vec3(glm::vec2(look.topTaper * (1 - look.lean), look.baseTaper) / (halves * halves),
                             look.topTaper * look.lean / halves.x) *
                       std::sqrt(depth / usualDepth)},
        {"uFraying", glm::vec3(1 / (look.frayedHeight * relief), look.fraying)},
        {"uBaseRoughness", look.baseRoughness},
        {"uMarkGrain", float(look.pattern == CloudPattern::Veil)},
        {"uScud", look.scud * relief},
        {"uMottling", look.mottling},
        {"uSecondChannel", secondChannelOf(layer)},
        {"uEdgeSpread", look.edgeSpread},
        {"uBaseSharpness", look.baseSharpness},
        {"uSoftness", std::min(look.softness, 0.25F * depth)},
        {"uRaggedSoftness", std::min(look.raggedSoftness, 0.8F * depth)},
        {"uHidingDepth", std::min(std::log(2.F) / look.extinction, 0.15F * depth)},
        {"uPatternScale", look.cell},
        {"uClearing", glm::vec4(look.clearing.x * (1 - layer.coverage), 1 / (clearingRadius * clearingRadius), 0, 0)},
        {"uFirstLightStep", std::min(0.042F * look.billow, 0.06F * depth)},
        {"uKind", glm::mix(glm::vec3(1 - look.flatness, look.flatness, 0), glm::vec3(0, 0, 1),
                           glm::smoothstep(0.75F, 1.F, layer.coverage))}};
}

/// They add to those of a volume, and replace its clearing.
Uniforms stormUniforms(const Conditions& conditions, const CloudLayer& layer, CloudPatterns& patterns) {
    const GenusStyle& look = lookOf(layer.genus);
    const Fraction rain = conditions.precipitation.falls() ? conditions.precipitation.intensity : 0;
    // In a sky that is nearly full the clearing turns into a storm, so that its base is overhead. Rain hastens that.
    const Metres clearing = look.clearing.x * std::max(1 - layer.coverage / (0.66F - 0.22F * rain), -0.8F);
    // In one that is nearly empty it widens: a few storms are far off, not small.
    const Metres radius = look.clearing.y * std::max(1.F, 0.36F / (layer.coverage + 0.06F));
    // The storm comes from upwind. Straight overhead, it would take all of the cover and leave the horizon bare.
    const glm::vec3 wind = downwind(conditions.cloudWind);
    const Metres upwind = clearing > 0 ? 0 : 0.42F * radius * (1 - glm::smoothstep(0.8F, 0.94F, layer.coverage));
    return {{"uTowers", patterns.pattern(CloudPattern::Storms)},
            {"uClearing", glm::vec4(clearing, 1 / (radius * radius), -upwind * wind.x, -upwind * wind.z)},
            {"uAnvilShift", wind * std::min(7000 + 400 * conditions.cloudWind.speed, 13000.F)},
            {"uRainExtinction", densityOf(layer) * (2e-4F + 8e-4F * rain)},
            {"uRainInset", 1600 - 1000 * std::sqrt(rain)}};
}

Uniforms sheetUniforms(const Moment& moment, glm::dvec2 origin, const CloudLayer& layer, SplitMix64& generator,
                       CloudPatterns& patterns) {
    constexpr double stampsInPeriod = 64;
    constexpr float faintestVeil = 0.05F;
    const GenusStyle& look = lookOf(layer.genus);
    const Metres stamp = 0.8F * look.fibreTile.y;
    const glm::vec3 wind = downwind(moment.conditions.cloudWind);
    const glm::vec2 along = glm::vec2(wind.x, wind.z) * stamp / look.fibreTile.x;
    const glm::vec2 across = glm::vec2(-wind.z, wind.x) * stamp / look.fibreTile.y;
    return {{"uFibres", patterns.pattern(look.fibres)},
            {"uToStamps", driftingTexture(flatTexture(stamp, 0), driftOf(moment, layer.genus) - spatial(origin),
                                          generator.roll4(), stampsInPeriod)},
            {"uStampToFibres", glm::vec4(along.x, across.x, along.y, across.y)},
            {"uFibreBlur", glm::vec2(1 / look.fibreBlur.x, look.fibreBlur.y)},
            {"uSheetWeights", look.weights},
            {"uSoftness", look.softness},
            {"uHidingDepth", faintestVeil / look.extinction},
            {"uPatternScale", 1.F},
            {"uHalo", look.halo}};
}

} // namespace

CloudShape::CloudShape(const Moment& moment, glm::dvec2 origin, std::size_t index, CloudPatterns& patterns)
    : layer(moment.conditions.clouds[index]), look(&lookOf(layer.genus)) {
    SplitMix64 generator = arrangementOf(moment.conditions, index);
    const glm::dmat3 toPattern =
        flatTexture(look->cell * CloudPatterns::cellsAcross(look->pattern), generator.between(0, 6));
    uniforms = {
        {"uBase", layer.base},
        {"uTop", layer.top},
        {"uBeamLoss", beamLoss()},
        {"uExtinction", look->extinction * densityOf(layer)},
        {"uPattern", patterns.pattern(look->pattern)},
        {"uBillows", patterns.billows()},
        {"uToPattern", driftingTexture(toPattern, driftOf(moment, layer.genus) - spatial(origin), generator.roll4())}};
    uniforms["uDeckDepth"] = opticalDepth() * std::pow(layer.coverage, 24.F);
    if (look->form == CloudForm::Storm) uniforms.merge(stormUniforms(moment.conditions, layer, patterns));
    uniforms["uCover"] = layer.coverage;
    uniforms["uCrowding"] = -std::log(1 - 0.95F * std::min(layer.coverage, 1.F));
    uniforms.merge(look->form == CloudForm::Sheet ? sheetUniforms(moment, origin, layer, generator, patterns)
                                                  : volumeUniforms(moment, origin, layer, generator));
}

QByteArray CloudShape::form() const {
    switch (look->form) {
    case CloudForm::Sheet: return "SHEET";
    case CloudForm::Storm: return "STORM";
    case CloudForm::Volume: break;
    }
    return "VOLUME";
}

float CloudShape::opticalDepth() const {
    const float filled = glm::mix(0.35F, look->solidity, look->flatness * layer.coverage);
    return look->extinction * densityOf(layer) *
           (look->form == CloudForm::Sheet ? 0.7F : filled * (layer.top - layer.base));
}

std::vector<CloudShape> cloudShapesOf(const Moment& moment, glm::dvec2 origin, CloudPatterns& patterns) {
    std::vector<CloudShape> shapes;
    for (std::size_t index = 0; index < std::min(moment.conditions.clouds.size(), maxCloudLayers); ++index) {
        const CloudLayer& layer = moment.conditions.clouds[index];
        if (densityOf(layer) > 0 && layer.top > layer.base) shapes.emplace_back(moment, origin, index, patterns);
    }
    return shapes;
}

} // namespace welkin
