#pragma once

#include "preview/gl/Target.h"
#include "preview/sky/Frame.h"

namespace welkin {

/// Keeps the outlines of clouds against the sky at full size, while they are lit small: see outline.glsl.
class CloudOutlines {
public:
    /// Searches every layer along the rays of the bound target, given the inputs that name it. False if interrupted.
    using Search = std::function<bool(const Uniforms& target)>;

    /// Needs uClouds, of which it reads only the opacity. False if it was interrupted.
    bool draw(const Frame& frame, const Search& search);
    /// Draws them over the picture, which is bound. `target` names that, and holds uComposed.
    void enlarge(const Frame& frame, Uniforms target) const;

private:
    Target m_marked{{TexelFormat::Depth}, Sampling::Nearest};
    Target m_opacity{{TexelFormat::R16F}, Sampling::Nearest};
    Target m_shifts{{TexelFormat::Rgba8, TexelFormat::Depth}, Sampling::Nearest};
};

} // namespace welkin
