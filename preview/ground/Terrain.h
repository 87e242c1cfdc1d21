#pragma once

#include "model/base/Units.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <vector>

namespace welkin {

// A railway runs east and west along a terrace, which is the ground reference. South of it lies a valley with a
// lake; hills stand to the north and beyond the valley. Places are metres east and north.

inline constexpr glm::vec2 trackNorths{9, 13.6F};
inline constexpr Metres lakeLevel = -52;
inline constexpr glm::vec2 lookoutHill{520, 760};
inline constexpr glm::vec2 villageCentre{-760, -262};

/// The height of the land, or of the water over it.
Metres terrainHeight(glm::vec2 place);

/// Woods stand where this exceeds a half.
float forestAt(glm::vec2 place);

struct TerrainVertex {
    glm::vec4 pointAndForest;
    glm::vec4 normalAndDryness; ///< Dryness is the bed's height over the lake.
};

/// Rings around the origin that widen out to the horizon of a high camera.
struct TerrainGrid {
    std::vector<TerrainVertex> vertices;
    std::vector<std::uint32_t> indices;

    TerrainGrid(int sectors, Metres radius);
};

} // namespace welkin
