#include "preview/pixel/Hud.h"

#include "preview/pixel/art/Drawings.h"
#include "preview/pixel/art/Font.h"
#include "preview/pixel/art/Palette.h"

namespace welkin::village {
namespace {

void paintPlate(Canvas& canvas, const Rect& plate) {
    const auto [x, y, width, height] = plate;
    canvas.fill({x + 1, y, width - 2, height}, ink('a'));
    canvas.fill({x, y + 1, width, height - 2}, ink('a'));
    canvas.fill({x + 1, y + 1, width - 2, height - 2}, ink('d'));
    canvas.fill({x + 1, y + 1, width - 2, height - 3}, ink('f'));
}

} // namespace

void paintHud(Canvas& canvas, const DayState& day) {
    const int right = canvas.area().x + canvas.area().w - 4;
    const int top = canvas.area().y + 4;
    // The engine cuts the minutes off, so an hour that was typed could come out a minute short.
    const Bitmap hour = lettering(phaseText(day.phase + 1e-7), ink('a'));
    const Bitmap icon = painted(day.night < 0.5 ? drawings::sun : drawings::moon);
    const int width = icon.width + hour.width + 9;
    paintPlate(canvas, {right - width, top, width, 14});
    canvas.draw(icon, {right - width + 3, top + 2});
    canvas.draw(hour, {right - hour.width - 3, top + 3});
}

} // namespace welkin::village
