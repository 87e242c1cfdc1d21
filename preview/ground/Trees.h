#pragma once

#include "preview/gl/Texture.h"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <vector>

namespace welkin {

enum class Species { Oak, Lime, Poplar, Spruce };
inline constexpr int speciesCount = 4;

struct Tree {
    glm::vec4 footAndHeight;
    glm::vec4 colourAndSpecies;
};

/// Every tree of the landscape, nearest to the origin first.
std::vector<Tree> plantTrees();

/// A picture of each species, side by side: the normal across and up, the brightness and the opacity.
Texture paintTreeAtlas();

} // namespace welkin
