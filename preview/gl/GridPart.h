#pragma once

#include "preview/gl/Uniforms.h"

namespace welkin {

/// A pass draws a grid of texels that spans the whole picture. This is the part of that grid which its target holds:
/// all of it, unless the picture is drawn in tiles.
struct GridPart {
    glm::ivec2 grid;
    glm::ivec2 first;
    glm::ivec2 size;

    static GridPart whole(glm::ivec2 grid) { return {grid, {0, 0}, grid}; }

    /// The scale and the offset from a place on the screen to the same place in the target. Both run from 0 to 1.
    glm::vec4 fromScreen() const { return {glm::vec2(grid) / glm::vec2(size), glm::vec2(-first) / glm::vec2(size)}; }
    /// The inputs of target.glsl, for drawing into it.
    Uniforms asTarget() const { return {{"uTargetPart", fromScreen()}, {"uFirstTexel", glm::vec2(first)}}; }

    bool operator==(const GridPart&) const = default;
};

} // namespace welkin
