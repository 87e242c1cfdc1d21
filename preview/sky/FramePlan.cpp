#include "preview/sky/FramePlan.h"

#include "preview/sky/CloudLook.h"

#include <glm/common.hpp>

#include <algorithm>

namespace welkin {

FramePlan FramePlan::settled(QSize size, const Conditions& conditions) {
    const auto volumes = std::ranges::count_if(
        conditions.clouds, [](const CloudLayer& layer) { return lookOf(layer.genus).form != CloudForm::Sheet; });
    return {.size = size, .passes = volumes > 1 ? 4 : 6};
}

glm::ivec2 FramePlan::scaled(float scale) const {
    return glm::max(glm::ivec2(glm::ceil(glm::vec2(size.width(), size.height()) * scale)), 1);
}

} // namespace welkin
