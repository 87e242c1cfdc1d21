#pragma once

#include "model/weather/Moment.h"
#include "preview/gl/Target.h"
#include "preview/sky/FramePlan.h"
#include "preview/sky/Illumination.h"
#include "preview/sky/SkyAssets.h"

namespace welkin {

/// What the stages of one pass have in common.
struct Frame {
    SkyAssets& assets;
    /// Space is counted from this point of the ground, so that floats serve anywhere. It lies at the height of the
    /// reference: under the camera on an own ground, and at the middle of the sample.
    glm::dvec3 origin;
    Moment moment; ///< With its camera and its targets counted from the origin.
    const FramePlan& plan;
    int pass;
    const Interrupt& interrupt;
    std::vector<CloudShape> clouds;
    Illumination light;
    Uniforms view;  ///< Whatever decides what is where on the screen, and nothing that time changes.
    Uniforms scene; ///< Everything, and each stage adds what it has drawn.

    /// The camera in the coordinates of the ground.
    glm::dvec3 eye() const { return origin + moment.camera.position; }

    /// Fills the bound target, which holds the grid that `scene` names.
    void fill(const QByteArray& shader, const QByteArrayList& variants, const Uniforms& own = {}) const {
        assets.screen.fill(assets.shaders.program(shader, variants), {own, scene});
    }
    /// Fills a target that holds a grid of its own.
    void fill(Target& target, const GridPart& part, const QByteArray& shader, Uniforms own) const {
        target.bind(part.size);
        own.merge(part.asTarget());
        fill(shader, {}, own);
    }
};

} // namespace welkin
