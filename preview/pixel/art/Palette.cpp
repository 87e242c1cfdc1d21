#include "preview/pixel/art/Palette.h"

#include <algorithm>
#include <array>

namespace welkin::village {
namespace {

// clang-format off
constexpr auto palette = std::to_array<Ink>({
    // Outline, white, shadow
    {'k', 0xFF2A2038}, {'w', 0xFFFCF8F0}, {'_', shadowInk},
    // Greens
    {'1', 0xFF1F3B40}, {'2', 0xFF2A5748}, {'3', 0xFF3C784C}, {'4', 0xFF5C9A50}, {'5', 0xFF7AB258}, {'6', 0xFFAED270},
    {'7', 0xFF6CA855},
    // Wood, earth and plaster
    {'a', 0xFF452A33}, {'b', 0xFF6D4338}, {'c', 0xFF986442}, {'d', 0xFFC39762}, {'e', 0xFFDAB67E}, {'f', 0xFFF4E3BC},
    // Stone
    {'m', 0xFF433E5A}, {'n', 0xFF625C76}, {'o', 0xFF878194}, {'p', 0xFFADA6AA}, {'q', 0xFFD2C9BC},
    // Reds and golds
    {'r', 0xFF742E40}, {'s', 0xFFA84242}, {'t', 0xFFD0664A}, {'u', 0xFFEC945C},
    {'x', 0xFFCE9442}, {'y', 0xFFEEC45C}, {'z', 0xFFFFEEA8},
    // Blues
    {'A', 0xFF2F436E}, {'B', 0xFF3C6A9A}, {'C', 0xFF5092B8}, {'D', 0xFF8CCCD8},
    // Petals
    {'R', 0xFFA4587E}, {'Q', 0xFFD07C9C}, {'P', 0xFFEEA4B4}, {'S', 0xFFFAD0D0}, {'V', 0xFF9478D4},
    // Glass and its glint, which light up at night
    {'G', 0xFF46608C}, {'H', 0xFF9CC4DC},
});
// clang-format on

} // namespace

Argb Ramp::operator[](int shade) const {
    return ink(letters[std::clamp(shade, 0, static_cast<int>(letters.size()) - 1)]);
}

Argb ink(char letter) {
    const auto found = std::ranges::find(palette, letter, &Ink::letter);
    return found == palette.end() ? 0 : found->colour;
}

Bitmap painted(std::string_view drawing) {
    return bitmapOf(drawing, palette);
}

Bitmap painted(std::string_view drawing, Ramp ramp, int lighter) {
    std::vector<Ink> shades;
    for (char digit = '0'; digit <= '9'; ++digit) shades.push_back({digit, ramp[digit - '0' + lighter]});
    return bitmapOf(drawing, shades);
}

Bitmap litGlassOf(const Bitmap& picture) {
    const Argb glass = ink('G');
    const Argb glint = ink('H');
    if (std::ranges::count(picture.pixels, glass) == 0) return {};
    Bitmap lit = picture;
    for (Argb& pixel : lit.pixels) pixel = pixel == glass ? ink('y') : pixel == glint ? ink('z') : 0;
    return lit;
}

} // namespace welkin::village
