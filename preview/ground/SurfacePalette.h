#pragma once

#include <glm/vec4.hpp>

#include <vector>

namespace welkin {

/// How each `ground::Surface` looks, as pieces_paint.frag takes it.
const std::vector<glm::vec4>& surfacePalette();

} // namespace welkin
