#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace welkin {

/// One of CSS's named colours, in any letter case, as 0xAARRGGBB.
std::optional<std::uint32_t> colourNamed(std::string_view name);

} // namespace welkin
