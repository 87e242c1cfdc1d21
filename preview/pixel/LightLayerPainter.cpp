#include "preview/pixel/LightLayerPainter.h"

#include "model/base/Arithmetic.h"
#include "model/engine1681/pixel/LightLayer.h"

#include <QRgb>

#include <glm/common.hpp>
#include <glm/vec3.hpp>

namespace welkin::village {
namespace {

struct Texel {
    float dark = 0;
    glm::vec3 wash{0};
};

glm::vec3 channelsOf(Argb colour) {
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

} // namespace

void paintLightLayer(Canvas& canvas, const LightLayerOptions& layer, const std::vector<SoftLight>& lights) {
    if (layer.darkness <= 0.004) return;
    const Rect& area = canvas.area();
    std::vector<Texel> texels(canvas.bitmap().pixels.size(), {static_cast<float>(saturate(layer.darkness))});
    for (const SoftLight& light : lights) {
        const double wide = light.radius;
        const double high = light.radius * layer.squash;
        if (wide <= 0 || high <= 0) continue;
        const Rect reach{static_cast<int>(std::floor(light.x - wide)), static_cast<int>(std::floor(light.y - high)),
                         static_cast<int>(2 * wide) + 2, static_cast<int>(2 * high) + 2};
        const glm::vec3 wash = channelsOf(light.color) * static_cast<float>(layer.tint);
        forEachPixel(overlapOf(reach, area), [&](int x, int y) {
            const double across = (x + 0.5 - light.x) / wide;
            const double down = (y + 0.5 - light.y) / high;
            const auto share =
                static_cast<float>(softFalloff(std::sqrt(across * across + down * down)) * saturate(light.intensity));
            Texel& texel = texels[(y - area.y) * area.w + x - area.x];
            texel.dark *= 1 - share;
            texel.wash += wash * share;
        });
    }
    const glm::vec3 ambient = channelsOf(layer.ambient);
    auto texel = texels.begin();
    forEachPixel(area, [&](int x, int y) {
        const glm::vec3 seen =
            glm::min(glm::mix(channelsOf(canvas.at(x, y)), ambient, texel->dark) + texel->wash, 255.F);
        canvas.put(x, y, qRgb(qRound(seen.r), qRound(seen.g), qRound(seen.b)));
        ++texel;
    });
}

} // namespace welkin::village
