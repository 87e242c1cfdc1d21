#include "preview/ground/SurfacePalette.h"

#include "model/ground/GroundSource.h"

namespace welkin {
namespace {

/// As pieces_paint.frag numbers them.
enum class Pattern { Plain, Meadow, Parcels, Canopy, Ripples, Sleepers, Road, Paving };

/// Every figure is chosen by eye.
struct SurfaceStyle {
    glm::vec3 dark;
    glm::vec3 light;
    float coarseGrain = 0;
    float fineGrain = 0;
    Pattern pattern = Pattern::Plain;
};

SurfaceStyle styleOf(ground::Surface surface) {
    using enum ground::Surface;
    constexpr glm::vec3 lush(0.045F, 0.09F, 0.022F);
    constexpr glm::vec3 dry(0.115F, 0.135F, 0.042F);
    switch (surface) {
    case Field: return {lush, dry, 0.3F, 0.7F, Pattern::Parcels};
    case Forest: return {{0.016F, 0.038F, 0.016F}, {0.045F, 0.08F, 0.024F}, 0.7F, 0.9F, Pattern::Canopy};
    case Soil: return {{0.09F, 0.068F, 0.042F}, {0.16F, 0.125F, 0.08F}, 0.25F, 0.6F};
    case Sand: return {{0.28F, 0.22F, 0.13F}, {0.38F, 0.32F, 0.2F}, 0.12F, 0.25F};
    case Rock: return {{0.11F, 0.105F, 0.095F}, {0.25F, 0.235F, 0.21F}, 0.5F, 0.7F};
    case Ballast: return {{0.12F, 0.108F, 0.092F}, {0.165F, 0.15F, 0.13F}, 0.1F, 1, Pattern::Sleepers};
    case Asphalt: return {{0.055F, 0.055F, 0.06F}, {0.08F, 0.08F, 0.082F}, 0.08F, 0.2F, Pattern::Road};
    case Concrete: return {{0.21F, 0.2F, 0.185F}, {0.28F, 0.27F, 0.245F}, 0.08F, 0.15F, Pattern::Paving};
    case Water: return {{0.012F, 0.024F, 0.026F}, {0.016F, 0.032F, 0.03F}, 0, 0, Pattern::Ripples};
    case Snow: return {{0.68F, 0.71F, 0.77F}, {0.76F, 0.78F, 0.8F}, 0.05F, 0.05F};
    case Steel: return {{0.09F, 0.1F, 0.105F}, {0.14F, 0.15F, 0.15F}, 0.05F, 0.1F};
    case Roof: return {{0.13F, 0.05F, 0.035F}, {0.26F, 0.095F, 0.05F}, 0.1F, 0.3F, Pattern::Paving};
    case Wall: return {{0.48F, 0.4F, 0.29F}, {0.68F, 0.64F, 0.56F}, 0.04F, 0.08F};
    case Grass: break;
    }
    return {lush, dry, 0.3F, 0.7F, Pattern::Meadow};
}

} // namespace

const std::vector<glm::vec4>& surfacePalette() {
    static_assert(ground::surfaceCount == 14, "pieces_paint.frag has this number too");
    static const std::vector<glm::vec4> palette = [] {
        std::vector<glm::vec4> entries;
        for (int surface = 0; surface < ground::surfaceCount; ++surface) {
            const SurfaceStyle style = styleOf(ground::Surface(surface));
            entries.emplace_back(style.dark, style.coarseGrain);
            entries.emplace_back(style.light, style.fineGrain);
            entries.emplace_back(float(style.pattern));
        }
        return entries;
    }();
    return palette;
}

} // namespace welkin
