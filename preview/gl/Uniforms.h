#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <functional>
#include <initializer_list>
#include <map>
#include <string_view>
#include <variant>
#include <vector>

namespace welkin {

class Texture;

using UniformValue = std::variant<int, float, glm::vec2, glm::vec3, glm::vec4, glm::mat3, glm::mat4,
                                  std::vector<glm::vec4>, const Texture*>;

/// Shader inputs by name. They compare by value, so a pass can tell that it would draw the same again.
using Uniforms = std::map<std::string_view, UniformValue>;

/// The sets in which a program looks for its inputs; the first to hold a name wins.
using UniformSets = std::initializer_list<std::reference_wrapper<const Uniforms>>;

} // namespace welkin
