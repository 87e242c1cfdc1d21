#include "preview/sky/GroundGuide.h"

#include <algorithm>

namespace welkin {
namespace {

/// The inputs of guide.glsl.
Uniforms guideGrids(const FramePlan& plan) {
    const GridPart scene = plan.scenePart();
    return {{"uSceneSize", glm::vec2(scene.grid)},
            {"uSceneTexels", glm::vec4(scene.first, scene.first + scene.size - 1)},
            {"uFinePart", plan.finePart().fromScreen()}};
}

/// The rows of the picture from `first` to `end`. Above them all is sky, and below them all is ground.
struct Skyline {
    int first;
    int end;
};

/// From the depths that guide_pick.frag has just left in the bound target.
Skyline skylineOf(const FramePlan& plan) {
    const GridPart scene = plan.scenePart();
    std::vector<float> depths(std::size_t(scene.size.x) * scene.size.y);
    glReadPixels(0, 0, scene.size.x, scene.size.y, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    const auto isGround = [](float depth) { return depth < 1; };
    const auto firstGround = std::ranges::find_if(depths, isGround) - depths.begin();
    const auto endOfSky = depths.rend() - std::find_if_not(depths.rbegin(), depths.rend(), isGround);
    const GridPart picture = plan.picturePart();
    const auto rowAt = [&](std::ptrdiff_t texel, int margin) {
        const int row = (scene.first.y + int(texel / scene.size.x) + margin) * picture.grid.y / scene.grid.y;
        return std::clamp(row - picture.first.y, 0, picture.size.y);
    };
    return {rowAt(firstGround, -1), rowAt(endOfSky, 3)};
}

/// Into the bound target. Clearing is far quicker than a shader, so that runs only along the skyline.
void markGround(const Frame& frame, Skyline skyline, Uniforms inputs) {
    const glm::ivec2 size = frame.plan.picturePart().size;
    Target::clear();
    const Enabled scissor(GL_SCISSOR_TEST);
    constexpr float ground = 0.5F;
    glScissor(0, skyline.end, size.x, size.y - skyline.end);
    glClearBufferfv(GL_DEPTH, 0, &ground);
    glScissor(0, skyline.first, size.x, std::max(skyline.end - skyline.first, 0));
    inputs.merge(frame.plan.picturePart().asTarget());
    frame.fill("guide_mark", {}, inputs);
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
        const Skyline skyline = skylineOf(frame.plan);
        m_marked.bind(picture.size);
        markGround(frame, skyline, inputs);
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
