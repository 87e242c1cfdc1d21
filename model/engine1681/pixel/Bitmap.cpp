#include "model/engine1681/pixel/Bitmap.h"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace welkin::ambient {

Bitmap bitmapOf(std::string_view drawing, std::span<const Ink> inks) {
    std::istringstream words{std::string(drawing)};
    const std::vector<std::string> rows(std::istream_iterator<std::string>{words}, {});
    std::size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, row.size());
    Bitmap bitmap(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; const char letter : rows[y]) {
            const auto ink = std::ranges::find(inks, letter, &Ink::letter);
            bitmap.at(x++, y) = ink == inks.end() ? 0 : ink->colour;
        }
    }
    return bitmap;
}

std::vector<int> rowWidthsOf(const Bitmap& bitmap) {
    std::vector<int> widths(bitmap.height);
    for (int y = 0; y < bitmap.height; ++y) {
        int first = bitmap.width;
        for (int x = 0; x < bitmap.width; ++x) {
            if (bitmap.at(x, y) >> 24 == 0) continue;
            first = std::min(first, x);
            widths[y] = x - first + 1;
        }
    }
    return widths;
}

std::string Easel::keep(const std::string& name, const Bitmap& bitmap) const {
    return textures.try_emplace(std::string(prefix) + name, bitmap).first->first;
}

std::string Easel::paint(const std::string& name, std::string_view drawing, std::initializer_list<Ink> inks) const {
    return keep(name, bitmapOf(drawing, inks));
}

} // namespace welkin::ambient
