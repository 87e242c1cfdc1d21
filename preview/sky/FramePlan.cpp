#include "preview/sky/FramePlan.h"

#include "preview/sky/CloudLook.h"

#include <glm/common.hpp>

#include <algorithm>

namespace welkin {

namespace {

/// What a pixel of these clouds costs, where one layer of cumulus is 1.
float loadOf(const Conditions& conditions) {
    float load = 0;
    for (const CloudLayer& layer : conditions.clouds) {
        const CloudForm form = lookOf(layer.genus).form;
        load += form == CloudForm::Sheet ? 0.12F : form == CloudForm::Storm ? 1.35F : 1;
    }
    return std::max(load, 0.12F);
}

FramePlan draftPlan(QSize size, float cloudScale, bool findsWisps) {
    const float capped = std::min(cloudScale, 0.75F);
    return {size, std::max(capped, 0.5F), capped, Detail::Draft, findsWisps};
}

} // namespace

// More layers get fewer pixels, though not so few as to cost the same.
FramePlan FramePlan::timeDrag(QSize size, const Conditions& conditions) {
    return draftPlan(size, 0.5F * std::pow(loadOf(conditions), -0.2F), true);
}

FramePlan FramePlan::weatherDrag(QSize size, const Conditions& conditions) {
    return draftPlan(size, 0.3F * std::pow(loadOf(conditions), -0.36F), false);
}

std::optional<FramePlan> FramePlan::sharpened(QSize size, const Conditions& conditions) {
    if (loadOf(conditions) < 1.8F) return std::nullopt;
    return FramePlan{size, 1, 0.5F, Detail::Draft};
}

FramePlan FramePlan::settled(QSize size, const Conditions& conditions) {
    return {.size = size, .passes = loadOf(conditions) > 1.3F ? 4 : 6};
}

glm::ivec2 FramePlan::scaled(float scale) const {
    return glm::max(glm::ivec2(glm::ceil(glm::vec2(size.width(), size.height()) * scale)), 1);
}

} // namespace welkin
