#pragma once

#include "preview/gl/FullscreenPass.h"
#include "preview/gl/Target.h"
#include "preview/sky/CloudShape.h"

namespace welkin {

/// Finds the threshold at which a layer hides the stated share of the sky dome, for someone at the origin.
class CloudCover {
public:
    float thresholdOf(const CloudShape& shape, ShaderLibrary& shaders, const FullscreenPass& screen);

private:
    Target m_dome{{TexelFormat::Rgba32F}};
    Uniforms m_measured;
    std::vector<float> m_thresholds; ///< At which each ray of the dome clears, highest first.
};

} // namespace welkin
