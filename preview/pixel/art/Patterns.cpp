#include "preview/pixel/art/Patterns.h"

#include "model/engine1681/pixel/SwayProp.h"

#include <glm/common.hpp>

#include <cmath>
#include <limits>

namespace welkin::village {

double waviness(double x, double y, double size) {
    const double column = std::floor(x / size);
    const double row = std::floor(y / size);
    const double across = glm::smoothstep(0., 1., x / size - column);
    const auto along = [&](double line) {
        return std::lerp(tileHash(column, line, size), tileHash(column + 1, line, size), across);
    };
    return std::lerp(along(row), along(row + 1), glm::smoothstep(0., 1., y / size - row)) - 0.5;
}

double ovalDistance(const Box& oval, double x, double y) {
    return 2 * std::hypot((x + 0.5 - oval.centre().x) / oval.w, (y + 0.5 - oval.centre().y) / oval.h);
}

Spot stoneAt(int x, int y, int width, int height) {
    Spot nearest;
    double least = std::numeric_limits<double>::infinity();
    forEachPixel({x / width - 1, y / height - 1, 3, 3}, [&](int column, int row) {
        const Spot middle{static_cast<int>((column + (row & 1) * 0.5 + 0.5 * tileHash(column, row, 2)) * width),
                          static_cast<int>((row + 0.2 + 0.6 * tileHash(column, row, 3)) * height)};
        // Cubes make the stones more square than distances would.
        const double distance =
            std::pow(std::abs(x - middle.x) / double(width), 3) + std::pow(std::abs(y - middle.y) / double(height), 3);
        if (distance >= least) return;
        least = distance;
        nearest = middle;
    });
    return nearest;
}

void outline(Canvas& canvas, Argb colour) {
    const Canvas shape = canvas;
    forEachPixel(canvas.area(), [&](int x, int y) {
        const Argb around = shape.at(x - 1, y) | shape.at(x + 1, y) | shape.at(x, y - 1) | shape.at(x, y + 1);
        if (shape.at(x, y) == 0 && around != 0) canvas.put(x, y, colour);
    });
}

} // namespace welkin::village
