#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace welkin::ambient {

/// Of the 4×4 Bayer matrix.
inline double ditherThreshold(int x, int y) {
    static constexpr std::array order{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return (order[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
}

/// A coverage from 0 to `top` for each pixel.
struct Mask {
    int width = 0;
    int height = 0;
    int top = 1;
    std::vector<std::uint8_t> levels;

    template <typename Level>
    static Mask of(int width, int height, int top, Level levelAt) {
        Mask mask{width, height, top};
        mask.levels.reserve(static_cast<std::size_t>(width) * height);
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x) mask.levels.push_back(levelAt(x, y));
        return mask;
    }

    int at(int x, int y) const { return levels[y * width + x]; }
};

} // namespace welkin::ambient
