#include "preview/sky/GroundGuide.h"

#include "preview/gl/GlState.h"

namespace welkin {
namespace {

/// The inputs of guide.glsl.
Uniforms guideGrids(const FramePlan& plan) {
    const GridPart scene = plan.scenePart();
    return {{"uSceneSize", glm::vec2(scene.grid)},
            {"uSceneTexels", glm::vec4(scene.first, scene.first + scene.size - 1)},
            {"uFinePart", plan.finePart().fromScreen()}};
}

} // namespace

void GroundGuide::add(const Frame& frame, const GroundBuffer& fine, int sample) {
    const GridPart picture = frame.plan.picturePart();
    Uniforms inputs = guideGrids(frame.plan);
    inputs.insert({{"uFineShape", fine.shape},
                   {"uFineColour", fine.colour},
                   {"uPickedDepth", picked().depth},
{"uGroundShape", picked().shape},
                   {"uGroundColour", picked().colour}});
    if (sample == 0) {
        const DepthWriting marking(GL_ALWAYS);
        frame.fill(m_picked, frame.plan.scenePart(), "guide_pick", inputs);
        frame.fill(m_marked, picture, "guide_mark", inputs);
    }
    m_weights.bind(picture.size);
    const DepthTest nearGround(m_marked.texture(), GL_GREATER);
    const Averaging averaging(sample);
    frame.fill(m_weights, picture, "guide_weigh", inputs);
}

void GroundGuide::enlarge(const Frame& frame, Uniforms target) const {
    target.merge(guideGrids(frame.plan));
    target.insert({{"uWeights", m_weights.texture(0)}, {"uGain", m_weights.texture(1)}});
    const DepthTest nearGround(m_marked.texture(), GL_GREATER);
    frame.fill("guide_enlarge", {}, target);
}

} // namespace welkin
