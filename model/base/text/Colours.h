#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace welkin {

/// `#rrggbb`.
std::optional<std::int32_t> parseColour(std::string_view text);
std::string colourText(std::int32_t colour);

/// CSS's names, `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, `rgb()` and `rgba()`, as 0xAARRGGBB.
std::optional<std::uint32_t> parseCssColour(std::string_view text);
std::string cssColourText(std::uint32_t colour);

} // namespace welkin
