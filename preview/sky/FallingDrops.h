#pragma once

#include "model/weather/Moment.h"
#include "preview/gl/Mesh.h"
#include "preview/gl/ShaderLibrary.h"

namespace welkin {

struct Illumination;

/// How white falling snow has made the ground.
Fraction snowCoverOf(const Conditions& conditions);
/// How wet rain has made it.
Fraction wetnessOf(const Conditions& conditions);

/// The rain or snow near the eye. What falls further off is part of the visibility.
class FallingDrops {
public:
    FallingDrops();

    /// Draws over the finished picture in the bound target.
    void draw(const Moment& moment, glm::dvec3 origin, const Illumination& light, const Uniforms& scene,
              ShaderLibrary& shaders) const;

private:
    Mesh m_drops;
};

} // namespace welkin
