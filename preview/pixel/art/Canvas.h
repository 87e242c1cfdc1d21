#pragma once

#include "model/engine1681/ambient/Colour.h"
#include "model/engine1681/pixel/Bitmap.h"
#include "model/engine1681/pixel/Geometry.h"

namespace welkin::village {

using namespace ambient;

struct Spot {
    int x = 0;
    int y = 0;

    bool operator==(const Spot&) const = default;
};

/// Pixels that cover a part of the world, and are drawn on in the world's coordinates.
class Canvas {
public:
    explicit Canvas(const Rect& area) : m_area(area), m_bitmap(area.w, area.h) {}
    Canvas(int width, int height) : Canvas({0, 0, width, height}) {}

    const Rect& area() const { return m_area; }
    const Bitmap& bitmap() const { return m_bitmap; }

    /// Clear outside the area.
    Argb at(int x, int y) const;
    /// In normal blend. A colour that is not opaque needs an opaque pixel under it.
    void put(int x, int y, Argb colour, double opacity = 1);
    void fill(const Rect& rect, Argb colour);
    void draw(const Bitmap& bitmap, Spot topLeft, double opacity = 1);
    /// `topLeft` is that of the whole bitmap.
    void drawPart(const Bitmap& bitmap, const Rect& part, Spot topLeft, double opacity = 1);
    void multiply(Rgb colour);

private:
    Rect m_area;
    Bitmap m_bitmap;
};

Argb withAlpha(Rgb colour, double alpha = 1);
Rect overlapOf(const Rect& one, const Rect& other);
Box boxOf(const Rect& rect);

void forEachPixel(const Rect& rect, auto visit) {
    for (int y = rect.y; y < rect.y + rect.h; ++y)
        for (int x = rect.x; x < rect.x + rect.w; ++x) visit(x, y);
}

} // namespace welkin::village
