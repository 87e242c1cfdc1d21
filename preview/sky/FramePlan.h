#pragma once

#include "model/weather/Conditions.h"
#include "preview/gl/GridPart.h"
#include "preview/ground/Detail.h"

#include <QRect>

namespace welkin {

/// How much work goes into a picture.
struct FramePlan {
    QSize size;
    float sceneScale = 1; ///< The resolution of the sky and the ground, as a share of the size.
    float cloudScale = 1; ///< Likewise of the clouds.
    Detail detail = Detail::Fine;
    bool keepsClouds = false;   ///< Whether a draft expects to light them again, and so searches with care.
    int passes = 1;             ///< Each samples other points within the pixels, and the picture is their mean.
    std::optional<QRect> tile;  ///< The pixels to draw, if not all.
    bool waitsForGround = true; ///< Otherwise coarser pieces stand in for those that have yet to be made.
    /// How often each pixel of the ground is sampled, where the scene is smaller than the picture. More than one pays
    /// only while the camera stands still. With none, the scene is only stretched.
    int groundSamples = settledPasses;

    static constexpr int settledPasses = 4;
    /// Of the width, whatever `cloudScale` asks for. Below this, clouds are a mosaic.
    static constexpr float leastCloudScale = 0.25F;

    /// The clouds that were found are kept and only lit again, which leaves time for more of them.
    static FramePlan timeDrag(QSize size, const Conditions& conditions);
    static FramePlan weatherDrag(QSize size, const Conditions& conditions);
    /// The ground too is drawn afresh.
    static FramePlan cameraDrag(QSize size, const Conditions& conditions);
    /// One pass with the scene at full size, for a world that runs on by itself.
    static FramePlan gradual(QSize size, const Conditions& conditions);
    static FramePlan settled(QSize size) { return {.size = size, .passes = settledPasses}; }

    /// Whether a GroundGuide enlarges the scene.
    bool isGuided() const { return groundSamples > 0 && sceneSize() != scaled({1, 1}); }
    bool keepsOutlines() const { return keepsClouds && isGuided(); }

    glm::ivec2 scaled(glm::vec2 scale) const;
    glm::ivec2 sceneSize() const { return scaled(glm::vec2(sceneScale)); }
    glm::ivec2 cloudSize() const;
    glm::ivec2 fogSize() const { return (sceneSize() + 2) / 3; }
    glm::ivec2 airLightSize() const;

    /// What the tile needs of a grid of that size.
    GridPart partOf(glm::ivec2 grid) const;
    GridPart scenePart() const { return partOf(sceneSize()); }
    GridPart finePart() const { return partOf(scaled({1, 1})); }
    GridPart cloudPart() const { return partOf(cloudSize()); }
    GridPart fogPart() const { return partOf(fogSize()); }
    GridPart airLightPart() const { return partOf(airLightSize()); }
    /// The tile itself.
    GridPart picturePart() const;

    template <typename T>
    T choose(T draft, T fine) const {
        return detail == Detail::Draft ? draft : fine;
    }

    bool operator==(const FramePlan&) const = default;
};

} // namespace welkin
