#include "preview/ground/TargetSolids.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace welkin {
namespace {

/// With a post behind it, which goes well into the ground.
void addPlate(Solids& solids, glm::vec3 middle, glm::vec2 halfSize, Paint paint) {
    constexpr Paint post{{0.2F, 0.21F, 0.21F}};
    constexpr Metres postLength = 8;
    solids.moveTo(middle, std::atan2(middle.x, middle.z));
    const float side = halfSize.x;
    const float top = halfSize.y;
    solids.quad({{{-side, -top, 0}, {side, -top, 0}, {side, top, 0}, {-side, top, 0}}}, paint);
    solids.rod({0, -top, 0.15F}, {0, -top - postLength, 0.15F}, 0.16F, post);
}

} // namespace

Solids buildTargets(const SightTargets& targets, const Camera& camera) {
    const glm::vec3 board = targets.board - camera.position;
    // Koschmieder's law is for what is large enough to make out, so far off the board grows.
    constexpr Fraction leastShareOfView = 1.F / 80;
    const Metres side = std::max(3.F, length(board) * glm::radians(camera.fieldOfView) * leastShareOfView);
    Solids solids;
    addPlate(solids, board, glm::vec2(side / 2), {{0, 0, 0}, Surface::Board});
    addPlate(solids, targets.signal - camera.position, {0.35F, 0.6F}, {{0.015F, 0.015F, 0.015F}});
    return solids;
}

} // namespace welkin
