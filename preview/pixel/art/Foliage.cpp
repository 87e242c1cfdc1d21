#include "preview/pixel/art/Foliage.h"

#include "model/engine1681/pixel/SwayProp.h"
#include "preview/pixel/art/Drawings.h"
#include "preview/pixel/art/Patterns.h"

#include <cmath>
#include <numbers>

namespace welkin::village {

Bitmap bush(int width, int height, Ramp leaves, int variety) {
    const Bitmap clump = painted(drawings::leafClump, leaves);
    const double reachX = (width - clump.width) / 2. - 1;
    const double reachY = (height - clump.height) / 2. - 1;
    // Rings from the rim inwards, each shifted towards the light and a shade lighter than the last.
    struct Ring {
        double size;
        double shift;
        int lighter;
    };
    Canvas canvas(width, height);
    for (const auto [size, shift, lighter] : {Ring{1, 0, 0}, Ring{0.62, 0.22, 1}, Ring{0.22, 0.42, 2}}) {
        const int count = std::max(1, static_cast<int>(std::lround(std::numbers::pi * size * (reachX + reachY) / 6.5)));
        std::multimap<double, double, std::greater<>> lowestFirst;
        for (int index = 0; index < count; ++index) {
            const double angle = 2 * std::numbers::pi * (index + 0.5 * tileHash(index, variety, lighter)) / count;
            lowestFirst.emplace(size * std::sin(angle + variety) - shift, size * std::cos(angle + variety) - shift / 2);
        }
        for (const auto& [down, across] : lowestFirst) {
            const int towardsSky = lighter < 2 && down + across / 2 < -0.55 ? 1 : 0;
            canvas.draw(painted(drawings::leafClump, leaves, lighter + towardsSky),
                        {static_cast<int>(1.5 + reachX * (1 + across)), static_cast<int>(1.5 + reachY * (1 + down))});
        }
    }
    Canvas filled(width, height);
    const Box core{3, 3, width - 6., height - 6.};
    forEachPixel(filled.area(), [&](int x, int y) {
        if (ovalDistance(core, x, y) < 1) filled.put(x, y, leaves[1]);
    });
    filled.draw(canvas.bitmap(), {});
    outline(filled, leaves[0]);
    return filled.bitmap();
}

Bitmap broadleaf(int width, int crownHeight, Ramp leaves, int variety) {
    const Bitmap trunk = painted(drawings::trunk);
    constexpr int hidden = 5;
    Canvas canvas(width, crownHeight + trunk.height - hidden);
    canvas.draw(trunk, {(width - trunk.width) / 2, crownHeight - hidden});
    canvas.draw(bush(width, crownHeight, leaves, variety), {});
    return canvas.bitmap();
}

Bitmap pine(int tiers) {
    constexpr int tierStep = 6;
    constexpr int tierHeight = 11;
    const int middle = 5 + 2 * tiers;
    Canvas canvas(2 * middle + 1, tierStep * tiers + 12);
    canvas.fill({middle - 1, tierStep * tiers, 3, 11}, ink('b'));
    canvas.fill({middle + 1, tierStep * tiers, 1, 11}, ink('a'));
    for (int tier = tiers - 1; tier >= 0; --tier) {
        const int reach = 5 + 2 * tier;
        forEachPixel({-reach, 0, 2 * reach + 1, tierHeight + 1}, [&](int across, int down) {
            const int hem = tierHeight - std::abs((across + 40 + 2 * tier) % 4 - 2) - std::abs(across) * 2 / reach;
            if (down > hem || std::abs(across) * 9 > reach * (down + 1)) return;
            const int side = across * 3 < -down + 4 ? 5 : across * 3 < down ? 4 : 3;
            canvas.put(middle + across, 1 + tier * tierStep + down,
                       ramps::needle[down == hem ? 1 : side - (tier > 0 && down < 7 ? 1 : 0)]);
        });
    }
    outline(canvas, ink('1'));
    return canvas.bitmap();
}

} // namespace welkin::village
