#include "preview/pixel/art/Canvas.h"

#include "model/base/Arithmetic.h"

#include <QRect>
#include <QRgb>

namespace welkin::village {
namespace {

constexpr Argb opaque = 0xFF000000;

Argb byChannel(Argb one, Argb other, auto combine) {
    const auto shifted = [&](int shift) { return (combine(one >> shift & 0xFF, other >> shift & 0xFF) + 127) / 255; };
    return opaque | shifted(16) << 16 | shifted(8) << 8 | shifted(0);
}

} // namespace

Argb Canvas::at(int x, int y) const {
    return m_bitmap.holds(x - m_area.x, y - m_area.y) ? m_bitmap.at(x - m_area.x, y - m_area.y) : 0;
}

void Canvas::put(int x, int y, Argb colour, double opacity) {
    const auto alpha = static_cast<Argb>(qRound(qAlpha(colour) * saturate(opacity)));
    if (alpha == 0 || !m_bitmap.holds(x - m_area.x, y - m_area.y)) return;
    Argb& pixel = m_bitmap.at(x - m_area.x, y - m_area.y);
    pixel = alpha == 255 ? colour : byChannel(pixel, colour, [=](Argb below, Argb above) {
        return below * (255 - alpha) + above * alpha;
    });
}

void Canvas::fill(const Rect& rect, Argb colour) {
    forEachPixel(overlapOf(rect, m_area), [&](int x, int y) { put(x, y, colour); });
}

void Canvas::draw(const Bitmap& bitmap, Spot topLeft, double opacity) {
    drawPart(bitmap, {0, 0, bitmap.width, bitmap.height}, topLeft, opacity);
}

void Canvas::drawPart(const Bitmap& bitmap, const Rect& part, Spot topLeft, double opacity) {
    const Rect shown{m_area.x - topLeft.x, m_area.y - topLeft.y, m_area.w, m_area.h};
    forEachPixel(overlapOf(overlapOf(part, shown), {0, 0, bitmap.width, bitmap.height}),
                 [&](int x, int y) { put(topLeft.x + x, topLeft.y + y, bitmap.at(x, y), opacity); });
}

void Canvas::multiply(Rgb colour) {
    for (Argb& pixel : m_bitmap.pixels) pixel = byChannel(pixel, colour, std::multiplies{});
}

Argb withAlpha(Rgb colour, double alpha) {
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour), qRound(255 * saturate(alpha)));
}

Rect overlapOf(const Rect& one, const Rect& other) {
    const QRect both = QRect(one.x, one.y, one.w, one.h) & QRect(other.x, other.y, other.w, other.h);
    return {both.x(), both.y(), both.width(), both.height()};
}

Box boxOf(const Rect& rect) {
    return {double(rect.x), double(rect.y), double(rect.w), double(rect.h)};
}

} // namespace welkin::village
