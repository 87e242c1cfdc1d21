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
    Moment moment;
    const FramePlan& plan;
    const Interrupt& interrupt;
    std::vector<CloudShape> clouds;
    Illumination light;
    Uniforms view;  ///< Whatever decides what is where on the screen, and nothing that time changes.
    Uniforms scene; ///< Everything, and each stage adds what it has drawn.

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
