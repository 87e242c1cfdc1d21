#pragma once

#include "preview/sky/GroundGuide.h"

namespace welkin {

/// Draws a ground's shape and colour, which are kept until the view changes, and its shadows.
class GroundStage {
public:
    virtual ~GroundStage() = default;

    /// Adds the inputs of ground_buffer.glsl, ground_shadow.glsl and lamps.glsl to the scene. False if it was
    /// interrupted.
    bool draw(Frame& frame);
    /// Is at its farthest where the sky shows.
    const Texture* depth() const { return m_inScene.depth; }
    /// For a plan that `isGuided`.
    const GroundGuide& guide() const { return m_guide; }
    /// Frees what only the making of a guide needs.
    void freeScratch();
    /// Adds what is too thin for the ground buffer to the finished picture, which is bound.
    void drawOverPicture(Frame& frame) const;

protected:
    /// Returns what decides its surfaces, besides the view. Nothing if it was interrupted.
    virtual std::optional<Uniforms> prepare(Frame& frame) = 0;
    virtual GroundBuffer drawSurfaces(const Frame& frame, const Uniforms& inputs, glm::ivec2 size) = 0;
    virtual bool drawShadows(Frame& frame) = 0;
    virtual void drawThinThings(const Frame& frame) const = 0;
    /// The target of `drawSurfaces` that `drawThinThings` does not read.
    virtual Target& scratch() = 0;

    /// Binds a ground buffer that holds only sky.
    static void bindEmpty(Target& buffer, glm::ivec2 size);
    /// To metres across the light and along it.
    static glm::mat4 toLightSpace(glm::vec3 light, glm::vec3 focus);
    static int fineShadowMapSide(const FramePlan& plan);

private:
    void drawGuide(const Frame& frame, const Uniforms& own);

    GroundBuffer m_fine; ///< At the picture's size, if the plan is guided.
    GroundBuffer m_inScene;
    GroundGuide m_guide;
    Uniforms m_surfacesFor;
};

} // namespace welkin
