#include "preview/sky/FramePlan.h"

#include "preview/sky/GenusStyle.h"

#include <glm/common.hpp>

#include <algorithm>

namespace welkin {
namespace {

constexpr float smallScene = 1.F / 3;

/// What a pixel of a layer costs to draw, where cumulus is 1.
float loadOf(CloudForm form) {
    switch (form) {
    case CloudForm::Sheet: return 0.12F;
    case CloudForm::Storm: return 1.6F;
    case CloudForm::Volume: break;
    }
    return 1;
}

float loadOf(const Conditions& conditions) {
    float load = 0;
    for (const CloudLayer& layer : conditions.clouds) load += loadOf(lookOf(layer.genus).form);
    return std::max(load, loadOf(CloudForm::Sheet));
}

bool isHeavy(const Conditions& conditions) {
    return loadOf(conditions) >= 2;
}

FramePlan draftPlan(QSize size, const Conditions& conditions, float cloudScale, bool keepsClouds) {
    float grain = 0.5F;
    for (const CloudLayer& layer : conditions.clouds) grain = std::max(grain, lookOf(layer.genus).grain);
    // Clouds keep their columns, so this leaves them nearly a fifth of the rows.
    constexpr float least = 0.215F;
    // Ice alone leaves time for a sharper scene.
    const float scene = isHeavy(conditions) ? smallScene : loadOf(conditions) < 1 ? 0.5F : 0.4F;
    return {size, scene, std::clamp(cloudScale * grain, least, scene), Detail::Draft, keepsClouds};
}

} // namespace

// More layers get fewer pixels, though not so few as to cost the same.
FramePlan FramePlan::timeDrag(QSize size, const Conditions& conditions) {
    return draftPlan(size, conditions, 0.3F * std::pow(loadOf(conditions), -0.1F), true);
}

FramePlan FramePlan::weatherDrag(QSize size, const Conditions& conditions) {
    return draftPlan(size, conditions, 0.215F * std::pow(loadOf(conditions), -0.25F), false);
}

FramePlan FramePlan::gradual(QSize size, const Conditions& conditions) {
    return isHeavy(conditions) ? FramePlan{size, 1, 0.5F, Detail::Draft} : FramePlan{size};
}

FramePlan FramePlan::cameraDrag(QSize size, const Conditions& conditions) {
    FramePlan plan = weatherDrag(size, conditions);
    plan.groundSamples = 1;
    // That takes half of the frame, which the light has to make up for.
    plan.sceneScale = smallScene;
    plan.cloudScale = std::min(plan.cloudScale, smallScene);
    return plan;
}

glm::ivec2 FramePlan::cloudSize() const {
    // Perspective flattens clouds, so rows are worth more than columns.
    const float area = cloudScale * cloudScale;
    const float columns = std::max(area / std::min(1.2F * cloudScale, sceneScale), leastCloudScale);
    return scaled({columns, area / columns});
}

glm::ivec2 FramePlan::airLightSize() const {
    // The horizon needs the rows.
    return glm::max(glm::ivec2(glm::vec2(sceneSize()) / choose(glm::vec2(15, 7), glm::vec2(8, 6))), 12);
}

/// A pixel blends the nearest texels of the scene, they blend those of the clouds and the fog, the clouds' blend each
/// other, and those in turn the air's. So a margin of one texel of each gives a tile all that the whole picture has
/// there, and no seam shows.
GridPart FramePlan::partOf(glm::ivec2 grid) const {
    if (!tile) return GridPart::whole(grid);
    const double outlineReach = keepsClouds ? 6 : 0; // pixels
    glm::dvec2 margin = outlineReach / glm::dvec2(scaled({1, 1}));
    for (const glm::ivec2 each : {sceneSize(), cloudSize(), cloudSize(), fogSize(), airLightSize()})
        margin += 1. / glm::dvec2(each);
    const GridPart picture = picturePart();
    const glm::dvec2 low = glm::dvec2(picture.first) / glm::dvec2(picture.grid) - margin;
    const glm::dvec2 high = glm::dvec2(picture.first + picture.size) / glm::dvec2(picture.grid) + margin;
    // Even, since shaders take derivatives within squares of four texels.
    const glm::ivec2 first = glm::max(glm::ivec2(low * glm::dvec2(grid)), 0) / 2 * 2;
    const glm::ivec2 end = glm::min(glm::ivec2(high * glm::dvec2(grid)) + 2, grid);
    return {grid, first, end - first};
}

GridPart FramePlan::picturePart() const {
    const QRect part = tile.value_or(QRect(QPoint(), size));
    return {{size.width(), size.height()}, {part.x(), part.y()}, {part.width(), part.height()}};
}

glm::ivec2 FramePlan::scaled(glm::vec2 scale) const {
    return glm::max(glm::ivec2(glm::ceil(glm::vec2(size.width(), size.height()) * scale)), 1);
}

} // namespace welkin
