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
        load += form == CloudForm::Sheet ? 0.12F : form == CloudForm::Storm ? 1.5F : 1;
    }
    return std::max(load, 0.12F);
}

FramePlan draftPlan(QSize size, const Conditions& conditions, float cloudScale, bool findsWisps) {
    Fraction grain = 0.5F;
    for (const CloudLayer& layer : conditions.clouds) grain = std::max(grain, lookOf(layer.genus).grain);
    // Ice clouds alone leave time for a sharper scene, unless fog or drops take it.
    const bool murky = conditions.groundFog.thickness > 0 || conditions.precipitation.falls();
    const float capped = std::min(cloudScale * grain, murky ? 0.5F : 0.64F);
    return {size, std::max(capped, 0.5F), capped, Detail::Draft, findsWisps};
}

} // namespace

// More layers get fewer pixels, though not so few as to cost the same.
FramePlan FramePlan::timeDrag(QSize size, const Conditions& conditions) {
    return draftPlan(size, conditions, 0.5F * std::pow(loadOf(conditions), -0.2F), true);
}

FramePlan FramePlan::weatherDrag(QSize size, const Conditions& conditions) {
    // Haze hides the small, distant clouds that need the most pixels.
    const float scale = conditions.visibility > 25000 ? 0.335F : 0.28F;
    return draftPlan(size, conditions, scale * std::pow(loadOf(conditions), -0.45F), false);
}

std::optional<FramePlan> FramePlan::sharpened(QSize size, const Conditions& conditions) {
    if (loadOf(conditions) < 1.8F) return std::nullopt;
    return FramePlan{size, 1, 0.5F, Detail::Draft};
}

FramePlan FramePlan::settled(QSize size, const Conditions& conditions) {
    return {.size = size, .passes = loadOf(conditions) > 1.7F ? 4 : 6};
}

glm::ivec2 FramePlan::cloudSize() const {
    // Perspective flattens clouds, so rows are worth more than columns.
    const float rows = std::min(1.2F * cloudScale, sceneScale);
    return scaled({cloudScale * cloudScale / rows, rows});
}

glm::ivec2 FramePlan::scaled(glm::vec2 scale) const {
    return glm::max(glm::ivec2(glm::ceil(glm::vec2(size.width(), size.height()) * scale)), 1);
}

} // namespace welkin
