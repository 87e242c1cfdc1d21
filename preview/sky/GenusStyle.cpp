#include "preview/sky/GenusStyle.h"

#include "model/weather/Extinction.h"
#include "preview/sky/StormPattern.h"

namespace welkin {
namespace {

// clang-format off
constexpr GenusStyle cumulus{
    .pattern = CloudPattern::Heaps, .cell = 2700, .extinction = cloudExtinctionOf(Genus::Cumulus), .softness = 14,
    .fill = 400, .waist = 0.06F, .topTaper = 560, .baseTaper = 10, .lean = 0.6F, .billow = 800, .billowRatio = 5.4,
    .erosion = {750, 155}, .fraying = {0.95F, 0.05F}, .frayedHeight = 760, .raggedSoftness = 600,
    .baseRoughness = {0.1F, 0.18F}, .baseSharpness = 4, .clearing = {500, 2800}};

constexpr GenusStyle toweringCumulus{
    .pattern = CloudPattern::Towers, .cell = 4800, .extinction = cloudExtinctionOf(Genus::ToweringCumulus),
    .softness = 18, .fill = 1000, .grain = 0.97F, .waist = 0.04F, .topTaper = 830, .baseTaper = 10, .lean = 0.45F,
    .billow = 1450, .billowRatio = 6.5, .erosion = {1300, 210}, .fraying = {1, 0}, .frayedHeight = 1700,
    .raggedSoftness = 600, .baseRoughness = {0.09F, 0.16F}, .edgeSpread = 0.82F, .baseSharpness = 3,
    .clearing = {1700, 4800}};

constexpr GenusStyle cumulonimbus{
    .form = CloudForm::Storm, .pattern = CloudPattern::Anvils, .cell = stormTile,
    .extinction = cloudExtinctionOf(Genus::Cumulonimbus), .softness = 24, .fill = 2000, .grain = 0.95F, .waist = 0.03F,
    .billow = 2400, .billowRatio = 6.2, .erosion = {2300, 380}, .fraying = {1, 0}, .frayedHeight = 1500,
    .raggedSoftness = 600, .baseRoughness = {0.22F, 0.24F}, .scud = {200, 110}, .baseSharpness = 1.6F,
    .clearing = {6000, 20000}};

constexpr GenusStyle stratocumulus{
    .pattern = CloudPattern::Rolls, .cell = 750, .extinction = cloudExtinctionOf(Genus::Stratocumulus), .softness = 32,
    .fill = 130, .flatness = 0.8F, .grain = 0.93F, .waist = 0.25F, .topTaper = 400, .baseTaper = 200, .lean = 0.7F,
    .billow = 520, .billowRatio = 4.6, .erosion = {280, 70}, .billowSquash = 1.5F, .fraying = {0.45F, 0.5F},
    .raggedSoftness = 220, .baseRoughness = {0.35F, 0.4F}, .mottling = {0.55F, 1.1F}, .baseSharpness = 2,
    .patchiness = 0.3F};

constexpr GenusStyle stratus{
    .cell = 2400, .extinction = cloudExtinctionOf(Genus::Stratus), .softness = 50, .fill = 800, .flatness = 1,
    .solidity = 0.48F,
    .grain = 0.7F, .waist = 0.3F, .topTaper = 1000, .baseTaper = 300, .billow = 700, .erosion = {190, 40},
    .billowSquash = 2.5F, .fraying = {0.3F, 0.7F}, .raggedSoftness = 200, .baseRoughness = {0.25F, 0.3F},
    .mottling = {0.2F, 0}, .edgeSpread = 2.5F};

constexpr GenusStyle nimbostratus{
    .cell = 5500, .extinction = cloudExtinctionOf(Genus::Nimbostratus), .softness = 50, .fill = 1200, .flatness = 1,
    .grain = 0.72F, .waist = 0.1F, .topTaper = 3000, .baseTaper = 300, .lean = 0.7F, .billow = 1500, .billowRatio = 6.5,
    .erosion = {700, 130}, .billowSquash = 2.2F, .fraying = {0.4F, 0.6F}, .raggedSoftness = 420,
    .baseRoughness = {0.8F, 1.3F}, .scud = {330, 140}, .mottling = {0.5F, 0.5F}, .edgeSpread = 1.6F,
    .baseSharpness = 1.5F};

constexpr GenusStyle altocumulus{
    .pattern = CloudPattern::Cloudlets, .cell = 380, .extinction = cloudExtinctionOf(Genus::Altocumulus),
    .softness = 38, .fill = 120, .flatness = 0.7F, .grain = 1.14F, .waist = 0.25F, .topTaper = 260, .baseTaper = 170,
    .lean = 0.7F, .billow = 260, .billowRatio = 3.6, .erosion = {105, 36}, .fraying = {0.1F, 0.85F},
    .raggedSoftness = 170, .baseRoughness = {0.1F, 0.3F}, .mottling = {0.5F, 0.5F}, .patchiness = 0.45F};

constexpr GenusStyle altostratus{
    .cell = 20000, .extinction = cloudExtinctionOf(Genus::Altostratus), .softness = 120, .fill = 9000, .flatness = 1,
    .solidity = 0.8F,
    .grain = 0.7F, .waist = 0.35F, .topTaper = 9000, .baseTaper = 4000, .billow = 6000, .billowRatio = 7,
    .erosion = {450, 110}, .billowSquash = 5, .fraying = {0, 0.6F}, .raggedSoftness = 600,
    .baseRoughness = {0.5F, 0.2F}, .mottling = {0.1F, 0}, .edgeSpread = 18};

constexpr GenusStyle cirrus{
    .form = CloudForm::Sheet, .cell = 16000, .extinction = 0.75F, .softness = 1.1F, .fill = 0.1F, .grain = 0.7F,
    .fibreTile = {56000, 46000}, .weights = {1, 0.65F, 0.7F}};

constexpr GenusStyle cirrostratus{
    .form = CloudForm::Sheet, .cell = 24000, .extinction = 0.26F, .softness = 0.25F, .fill = 0.2F, .grain = 0.6F,
    .fibreTile = {110000, 45000}, .weights = {1, 0.12F, 0.45F}, .halo = 0.26F};

constexpr GenusStyle cirrocumulus{
    .form = CloudForm::Sheet, .cell = 9000, .extinction = 0.55F, .softness = 0.42F, .fill = 0.2F,
    .fibres = CloudPattern::Ripples, .fibreTile = {15500, 15500}, .fibreBlur = {70000, 0.62F},
    .weights = {1, 0.22F, 0.95F}};
// clang-format on

} // namespace

const GenusStyle& lookOf(Genus genus) {
    static constexpr std::array<GenusStyle, genera.size()> looks{cumulus, toweringCumulus, cumulonimbus, stratocumulus,
                                                                 stratus, nimbostratus,    altocumulus,  altostratus,
                                                                 cirrus,  cirrostratus,    cirrocumulus};
    return looks[static_cast<std::size_t>(genus)];
}

} // namespace welkin
