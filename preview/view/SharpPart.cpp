#include "preview/view/SharpPart.h"

#include "preview/sky/ViewUniforms.h"

#include <glm/matrix.hpp>

namespace welkin {
namespace {

/// Takes (column, row, 1) to a vector along that pixel's ray.
glm::mat3 pixelToRay(const Camera& camera, QSize size) {
    const glm::mat3 toScreen({2.F / float(size.width()), 0, 0}, {0, 2.F / float(size.height()), 0}, {-1, -1, 1});
    return screenToRay(camera, size) * toScreen;
}

} // namespace

std::optional<SharpPart> SharpPart::of(const SkyViewClient::Delivery& earlier, const SkyViewClient::Request& later) {
    SkyViewClient::Request turned = earlier.request;
    turned.moment.camera.azimuth = later.moment.camera.azimuth;
    turned.moment.camera.altitude = later.moment.camera.altitude;
    turned.isGradual = later.isGradual;
    if (turned != later) return std::nullopt;
    const glm::mat3 turn =
        inverse(pixelToRay(later.moment.camera, later.size)) * pixelToRay(earlier.request.moment.camera, later.size);
    return SharpPart{earlier.picture, QTransform(turn[0].x, turn[0].y, turn[0].z, turn[1].x, turn[1].y, turn[1].z,
                                                 turn[2].x, turn[2].y, turn[2].z)};
}

} // namespace welkin
