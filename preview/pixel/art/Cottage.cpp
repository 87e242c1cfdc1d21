#include "preview/pixel/art/Cottage.h"

#include "preview/pixel/art/Drawings.h"
#include "preview/pixel/art/Patterns.h"

#include <array>

namespace welkin::village {
namespace {

constexpr int ridgeRow = 6;
constexpr int wallHeight = 24;
constexpr int overhang = 4;

void drawCentred(Canvas& canvas, const Bitmap& part, int middle, int top) {
    canvas.draw(part, {middle - part.width / 2, top});
}

void paintWall(Canvas& canvas, const CottagePlan& plan, const Rect& wall) {
    canvas.fill(wall, ink('f'));
    const Bitmap footing = painted(drawings::footing);
    const int sill = wall.y + wall.h - footing.height;
    forEachPixel({wall.x, sill, wall.w, footing.height},
                 [&](int x, int y) { canvas.put(x, y, footing.at(x % footing.width, y - sill)); });
    canvas.fill({wall.x, sill - 1, wall.w, 1}, ink('b'));
    for (const int post : {wall.x, wall.x + wall.w - 2}) {
        canvas.fill({post, wall.y, 2, sill - wall.y}, ink('b'));
        canvas.fill({post, wall.y, 1, sill - wall.y - 1}, ink('c'));
    }
    canvas.fill({wall.x + 2, wall.y, 1, sill - wall.y - 1}, ink('e'));
    canvas.fill({wall.x, wall.y, wall.w, 4}, shadowInk);
    canvas.fill({wall.x, wall.y, wall.w, 2}, shadowInk);
    const Bitmap door = painted(drawings::door);
    drawCentred(canvas, door, plan.door, wall.y + wall.h - door.height);
    for (const int window : plan.windows) drawCentred(canvas, painted(drawings::window), window, wall.y + 6);
}

void paintRoof(Canvas& canvas, const CottagePlan& plan) {
    const std::array shades{painted(plan.roofing, plan.roofShades, -1), painted(plan.roofing, plan.roofShades),
                            painted(plan.roofing, plan.roofShades, 1)};
    const int last = plan.roofHeight - 1;
    forEachPixel({0, 0, plan.width, plan.roofHeight}, [&](int x, int down) {
        const int inset = 1 + (last - down) / 3;
        const int fromRight = plan.width - 1 - inset - x;
        if (x < inset || fromRight < 0) return;
        const int worldTimeline = down / shades[0].height;
        const double wear = waviness(x - x % 3, worldTimeline * 9, 7) + 0.5 - 0.35 * x / plan.width - 0.5 * down / last;
        const Bitmap& roofing = shades[fromRight < 3 ? 0 : wear > 0.42 ? 2 : 1];
        Argb colour = roofing.at(x % roofing.width, down % roofing.height);
        if (down == 0 || x == inset) colour = plan.roofShades[4];
        if (down == 1 && x > inset) colour = plan.roofShades[3];
        if (down == 2 && x > inset) colour = plan.roofShades[1];
        if (down >= last - 1) colour = plan.roofShades[last - down];
        canvas.put(x, ridgeRow + down, colour);
    });
}

} // namespace

Bitmap cottage(const CottagePlan& plan) {
    const int eaves = ridgeRow + plan.roofHeight;
    Canvas canvas(plan.width, eaves + wallHeight + 1);
    paintWall(canvas, plan, {overhang, eaves, plan.width - 2 * overhang, wallHeight});
    paintRoof(canvas, plan);
    outline(canvas, ink('a'));
    drawCentred(canvas, painted(drawings::chimney), plan.chimney, 0);
    if (plan.dormer) drawCentred(canvas, painted(drawings::dormer), *plan.dormer, eaves - 18);
    return canvas.bitmap();
}

} // namespace welkin::village
