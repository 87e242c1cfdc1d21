#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace welkin::ambient {

/// 0xAARRGGBB, not premultiplied: what a CSS colour comes to.
using Argb = std::uint32_t;

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Argb> pixels;

    Bitmap() = default;
    Bitmap(int columns, int rows, Argb fill = 0)
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    bool holds(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    Argb at(int x, int y) const { return pixels[y * width + x]; }
    Argb& at(int x, int y) { return pixels[y * width + x]; }
    bool operator==(const Bitmap&) const = default;
};

using Textures = std::map<std::string, Bitmap, std::less<>>;

struct Ink {
    char letter;
    Argb colour;
};

/// From rows of letters parted by white space. A letter that has no ink is clear.
Bitmap bitmapOf(std::string_view drawing, std::span<const Ink> inks);

/// For each row, from its first pixel that is not clear to its last.
std::vector<int> rowWidthsOf(const Bitmap& bitmap);

/// Paints textures under a prefix. As in the engine, a key that exists keeps its pixels.
struct Easel {
    Textures& textures;
    std::string_view prefix;

    /// Each gives the whole key.
    std::string keep(const std::string& name, const Bitmap& bitmap) const;
    std::string paint(const std::string& name, std::string_view drawing, std::initializer_list<Ink> inks) const;
};

} // namespace welkin::ambient
