#include "preview/sky/CloudLook.h"

namespace welkin {
namespace {

// clang-format off
constexpr CloudLook cumulus{
    .pattern = CloudPattern::Heaps, .cell = 2900, .extinction = 0.06F, .softness = 30, .hiding = 40, .fill = 350,
    .waist = 0.1F, .topTaper = 750, .baseTaper = 50, .billow = 620, .erosion = {330, 75, 20},
    .baseRoughness = 0.16F, .baseSharpness = 0.5F, .clearing = 350};

constexpr CloudLook toweringCumulus{
    .pattern = CloudPattern::Heaps, .cell = 7500, .extinction = 0.06F, .softness = 30, .hiding = 50, .fill = 800,
    .waist = 0.08F, .topTaper = 1000, .baseTaper = 80, .billow = 1250, .erosion = {700, 150, 36},
    .baseRoughness = 0.08F, .baseSharpness = 0.5F, .clearing = 1600};

constexpr CloudLook cumulonimbus{
    .form = CloudForm::Storm, .pattern = CloudPattern::Storms, .cell = 34000, .extinction = 0.04F, .softness = 45,
    .hiding = 70, .fill = 3000, .waist = 0.05F, .topTaper = 3000, .baseTaper = 100, .billow = 2500,
    .erosion = {1350, 290, 65}, .baseRoughness = 0.1F, .baseSharpness = 0.5F, .clearing = 9000};

constexpr CloudLook stratocumulus{
    .pattern = CloudPattern::Rolls, .cell = 800, .extinction = 0.03F, .softness = 60, .hiding = 60, .fill = 110,
    .flatness = 0.6F, .waist = 0.35F, .topTaper = 480, .baseTaper = 330, .billow = 380, .erosion = {150, 42, 12},
    .billowSquash = 1.2F, .baseRoughness = 0.2F};

constexpr CloudLook stratus{
    .cell = 3000, .extinction = 0.03F, .softness = 170, .hiding = 110, .fill = 900, .flatness = 1,
    .waist = 0.3F, .topTaper = 1300, .baseTaper = 300, .billow = 800, .erosion = {110, 45, 14},
    .billowSquash = 2.5F, .baseRoughness = 0.45F};

constexpr CloudLook nimbostratus{
    .cell = 7000, .extinction = 0.03F, .softness = 150, .hiding = 110, .fill = 2200, .flatness = 1,
    .waist = 0.15F, .topTaper = 3500, .baseTaper = 500, .billow = 1300, .erosion = {480, 150, 40},
    .billowSquash = 1.8F, .baseRoughness = 0.7F};

constexpr CloudLook altocumulus{
    .pattern = CloudPattern::Cloudlets, .cell = 380, .extinction = 0.025F, .softness = 45, .hiding = 50, .fill = 60,
    .flatness = 0.35F, .waist = 0.3F, .topTaper = 620, .baseTaper = 260, .billow = 230, .erosion = {75, 22, 7},
    .baseRoughness = 0.1F};

constexpr CloudLook altostratus{
    .cell = 9000, .extinction = 0.0062F, .softness = 300, .hiding = 260, .fill = 3500, .flatness = 1,
    .waist = 0.35F, .topTaper = 5000, .baseTaper = 2200, .billow = 3500, .erosion = {330, 70, 12},
    .billowSquash = 4, .baseRoughness = 0.5F};

constexpr CloudLook cirrus{
    .form = CloudForm::Sheet, .cell = 16000, .extinction = 0.6F, .softness = 0.5F, .hiding = 0.1F, .fill = 0.1F,
    .fibreTile = {52000, 40000}, .weights = {1, 0.8F, 0.9F}};

constexpr CloudLook cirrostratus{
    .form = CloudForm::Sheet, .cell = 24000, .extinction = 0.42F, .softness = 0.25F, .hiding = 0.06F, .fill = 0.2F,
    .fibreTile = {110000, 45000}, .weights = {1, 0.12F, 0.3F}, .halo = 0.2F};

constexpr CloudLook cirrocumulus{
    .form = CloudForm::Sheet, .cell = 9000, .extinction = 0.75F, .softness = 0.22F, .hiding = 0.05F, .fill = 0.1F,
    .fibres = CloudPattern::Ripples, .fibreTile = {15000, 15000}, .weights = {1, 0.25F, 1.15F}};
// clang-format on

} // namespace

const CloudLook& lookOf(Genus genus) {
    static constexpr std::array<CloudLook, genera.size()> looks{cumulus, toweringCumulus, cumulonimbus, stratocumulus,
                                                                stratus, nimbostratus,    altocumulus,  altostratus,
                                                                cirrus,  cirrostratus,    cirrocumulus};
    return looks[static_cast<std::size_t>(genus)];
}

} // namespace welkin
