#pragma once

#include "preview/gl/Target.h"
#include "preview/sky/Frame.h"

namespace welkin {

/// Draws a ground's shape and colour, which are kept until the view changes, and its shadows.
class GroundStage {
public:
    virtual ~GroundStage() = default;

    /// Adds the inputs of ground_buffer.glsl, ground_shadow.glsl and lamps.glsl to the scene. False if it was
    /// interrupted.
    virtual bool draw(Frame& frame) = 0;
    /// Adds what is too thin for that to the finished picture, which is bound.
    virtual void drawOverPicture(const Frame& frame) const = 0;
    /// Is at its farthest where the sky shows.
    virtual const Texture* depth() const = 0;

protected:
    /// What decides where a mesh lands on the screen, and which of them are drawn.
    static Uniforms meshInputs(const Frame& frame);
    /// Binds a ground buffer that holds only sky.
    static void bindEmpty(Target& buffer, const Frame& frame);
    /// To metres across the light and along it.
    static glm::mat4 toLightSpace(glm::vec3 light, glm::vec3 focus);
    static int shadowMapSide(const FramePlan& plan);
};

} // namespace welkin
