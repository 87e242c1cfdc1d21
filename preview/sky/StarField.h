#pragma once

#include "preview/gl/Mesh.h"
#include "preview/gl/ShaderLibrary.h"
#include "preview/sky/Illumination.h"

namespace welkin {

/// The Bright Star Catalogue.
class StarField {
public:
    static constexpr int allStars = 9095;

    StarField();

    /// Draws the `count` brightest stars in the bound target, whose size is `size`.
    void draw(int count, glm::ivec2 size, const Illumination& light, const Uniforms& scene,
              ShaderLibrary& shaders) const;

    /// What the sky's shader needs to draw the Milky Way.
    static Uniforms milkyWay(const Illumination& light);

private:
    Mesh m_stars;
};

} // namespace welkin
