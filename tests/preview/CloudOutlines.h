#pragma once

#include "preview/sky/SkyRenderer.h"

#include <glm/geometric.hpp>

#include <array>
#include <cmath>
#include <vector>

namespace welkin {

/// One cloud seen from above, in pixels.
struct CloudOutline {
    int area = 0;
    int perimeter = 0;
    bool isCut = false; ///< By the picture's edge.
};

/// The whole clouds of a picture: its connected parts that are more than half opaque.
inline std::vector<CloudOutline> outlinesIn(const RadianceImage& image) {
    std::vector<CloudOutline> outlines;
    std::vector<bool> seen(image.texels.size());
    std::vector<glm::ivec2> waiting;
    const auto reach = [&](glm::ivec2 pixel) {
        const std::size_t index = std::size_t(pixel.y) * image.size.x + pixel.x;
        const bool isCloud = image.texels[index].a > 0.5F;
        if (isCloud && !seen[index]) waiting.push_back(pixel);
        seen[index] = true;
        return isCloud;
    };
    for (int index = 0; index < image.size.x * image.size.y; ++index) {
        reach({index % image.size.x, index / image.size.x});
        CloudOutline outline;
        for (; !waiting.empty(); ++outline.area) {
            const glm::ivec2 pixel = waiting.back();
            waiting.pop_back();
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const glm::ivec2 next = clamp(pixel + step, glm::ivec2(0), image.size - 1);
                outline.isCut |= next == pixel;
                outline.perimeter += int(!reach(next));
            }
        }
        if (outline.area > 0 && !outline.isCut) outlines.push_back(outline);
    }
    return outlines;
}

/// Of the line of least squares.
inline double slopeThrough(const std::vector<glm::dvec2>& points) {
    glm::dvec2 mean(0);
    for (const glm::dvec2 point : points) mean += point / double(points.size());
    glm::dvec2 moments(0);
    for (const glm::dvec2 point : points) moments += (point - mean) * (point.x - mean.x);
    return moments.y / moments.x;
}

/// D in Lovejoy's law, perimeter ~ √area ^ D. Smooth shapes have 1. Clouds of a few pixels have no shape to measure.
inline double fractalDimensionOf(const std::vector<CloudOutline>& outlines) {
    std::vector<glm::dvec2> points;
    for (const CloudOutline& each : outlines)
        if (each.area >= 16) points.emplace_back(std::log(each.area) / 2, std::log(each.perimeter));
    return slopeThrough(points);
}

/// b in Neggers's law: the number of clouds for each unit of width ~ width ^ b, where the width is √area. It is
/// fitted over four octaves from 2 pixels.
inline double sizeExponentOf(const std::vector<CloudOutline>& outlines) {
    std::vector<glm::dvec2> points;
    for (int width = 2; width < 32; width *= 2) {
        const auto count = std::ranges::count_if(outlines, [&](const CloudOutline& each) {
            return each.area >= width * width && each.area < 4 * width * width;
        });
        points.emplace_back(std::log(width), std::log(double(count) / width));
    }
    return slopeThrough(points);
}

} // namespace welkin
