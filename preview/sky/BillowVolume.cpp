#include "preview/sky/BillowVolume.h"

#include "preview/noise/SplitMix64.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <vector>

namespace welkin {
namespace {

constexpr int billowSide = 96;
constexpr std::size_t billowTexels = std::size_t(billowSide) * billowSide * billowSide;

/// Adds the squared distance to the nearest of some points, one in each cell of a lattice.
void addBillowOctave(std::vector<float>& texels, int cells, float weight) {
    SplitMix64 generator(cells);
    std::vector<float> nearest(texels.size(), 1);
    const float cellSide = float(billowSide) / cells;
    const auto wrapped = [](int index) { return (index + billowSide) % billowSide; };
    for (int cell = 0; cell < cells * cells * cells; ++cell) {
        const glm::vec4 random = generator.roll4();
        const glm::vec3 centre =
            (glm::vec3(glm::ivec3(cell, cell / cells, cell / cells / cells) % cells) + glm::vec3(random)) * cellSide;
        // Crowns of one height would leave a smooth outline.
        const float sunk = 0.4F * random.w - 0.15F;
        const glm::ivec3 low(glm::ceil(centre - cellSide));
        const glm::ivec3 high(glm::floor(centre + cellSide));
        for (int z = low.z; z <= high.z; ++z)
            for (int y = low.y; y <= high.y; ++y) {
                float* row = &nearest[std::size_t(wrapped(z) * billowSide + wrapped(y)) * billowSide];
                for (int x = low.x; x <= high.x; ++x) {
                    const glm::vec3 apart = (glm::vec3(x, y, z) - centre) / cellSide;
                    row[wrapped(x)] = std::min(row[wrapped(x)], dot(apart, apart) + sunk);
                }
            }
    }
    std::ranges::transform(texels, nearest, texels.begin(), [&](float sum, float add) { return sum + weight * add; });
}

/// Adds smooth noise of about -weight..weight: random values on a lattice, stretched along one axis after another.
void addSwellOctave(std::vector<float>& texels, SplitMix64& generator, int cells, float weight) {
    std::vector<float> values(std::size_t(cells) * cells * cells);
    std::ranges::generate(values, [&] { return generator.between(-weight, weight); });
    for (std::size_t run = 1; run < billowTexels; run *= billowSide) {
        const std::size_t rows = values.size() / cells / run;
        std::vector<float> stretched(rows * billowSide * run);
        const float offset = generator.roll();
        for (std::size_t line = 0; line < rows * billowSide; ++line) {
            const float place = float(line % billowSide) * cells / billowSide + offset;
            const float blend = glm::smoothstep(0.F, 1.F, glm::fract(place));
            const auto start = [&](int cell) { return &values[(line / billowSide * cells + cell % cells) * run]; };
            std::transform(start(int(place)), start(int(place)) + run, start(int(place) + 1), &stretched[line * run],
                           [&](float low, float high) { return low + (high - low) * blend; });
        }
        values = std::move(stretched);
    }
    std::ranges::transform(texels, values, texels.begin(), std::plus());
}

std::vector<float> swellVolume(SplitMix64& generator, std::initializer_list<std::pair<int, float>> octaves) {
    std::vector<float> texels(billowTexels);
    for (const auto& [cells, weight] : octaves) addSwellOctave(texels, generator, cells, weight);
    return texels;
}

/// Slides each row of texels along itself by a smooth amount. Done along each axis in turn, it stirs like eddies.
std::vector<float> stirred(const std::vector<float>& texels, SplitMix64& generator, int stride) {
    std::vector<float> result = swellVolume(generator, {{5, 9.F}, {11, 3.F}});
    for (int index = 0; index < int(billowTexels); ++index) {
        const int own = index / stride % billowSide;
        const float from = float(own + billowSide) + result[index];
        const auto at = [&](int along) { return texels[index + (along % billowSide - own) * stride]; };
        result[index] = glm::mix(at(int(from)), at(int(from) + 1), from - float(int(from)));
    }
    return result;
}

} // namespace

Texture billowVolume(int billowsAcross) {
    std::vector<float> billows(billowTexels);
    addBillowOctave(billows, billowsAcross, 0.74F);
    addBillowOctave(billows, billowsAcross * 11 / 5, 0.31F);
    addBillowOctave(billows, billowsAcross * 24 / 5, 0.15F);

    SplitMix64 generator(71);
    std::vector<float> wisps = swellVolume(generator, {{6, 0.3F}, {13, 0.28F}, {29, 0.27F}});
    for (const int stride : {1, billowSide, billowSide * billowSide}) wisps = stirred(wisps, generator, stride);

    constexpr float mean = 0.33F;
    std::vector<glm::vec2> texels(billowTexels);
    std::ranges::transform(billows, wisps, texels.begin(),
                           [](float billow, float wisp) { return glm::vec2(billow, mean + wisp); });
    return {TexelFormat::Rg16F, glm::ivec3(billowSide), Sampling::Tiled, &texels.front().x};
}

} // namespace welkin
