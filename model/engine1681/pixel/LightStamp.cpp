#include "model/engine1681/pixel/LightStamp.h"

#include "model/base/Arithmetic.h"

namespace welkin::ambient {
namespace {

/// The ground is seen at a slant.
constexpr double lightSquash = 0.85;
constexpr int largestFineBucket = 24;

} // namespace

int bucket(double radius) {
    if (radius <= largestFineBucket) return static_cast<int>(std::max(2., 2 * jsRound(radius / 2)));
    constexpr double largest = 1 << 24; // So that it fits an int.
    return static_cast<int>(std::min(largest, 8 * jsRound(radius / 8)));
}

int stickyBucket(int previous, double radius) {
    const double slack = previous < largestFineBucket ? 1.5 : 6;
    return previous > 0 && std::abs(radius - previous) < slack ? previous : bucket(radius);
}

Mask falloff(Falloff kind, int radius) {
    const int width = 2 * radius;
    const int height = static_cast<int>(std::max(2., jsRound(width * lightSquash)));
    const int top = kind == Falloff::Hole ? 4 : 3;
    return Mask::of(width, height, top, [=](int x, int y) {
        const double distance =
            std::hypot((x + 0.5 - width / 2.) / radius, (y + 0.5 - height / 2.) / (lightSquash * radius));
        if (distance >= 1) return 0;
        const double cover = kind == Falloff::Hole ? std::min(1., 1.15 * std::pow(1 - distance * distance, 1.5))
                                                   : (1 - distance) * (1 - distance);
        return std::min(top, static_cast<int>(cover * top + ditherThreshold(x, y)));
    });
}

LightStamp stampAt(Point centre, int radius, Tint wash) {
    if (wash.alpha <= 0.01) wash.alpha = 0;
    return {radius, jsRound(centre.x) - radius, jsRound(centre.y) - jsRound(lightSquash * radius), wash};
}

Point centreOf(const LightStamp& stamp) {
    return {stamp.left + stamp.radius, stamp.top + jsRound(lightSquash * stamp.radius)};
}

} // namespace welkin::ambient
