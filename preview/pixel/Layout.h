#pragma once

#include "model/engine1681/pixel/PixelMoment.h"
#include "preview/pixel/Viewport.h"

namespace welkin {

/// Where the hero may stand. On a backdrop too, that counts in the village's pixels.
ambient::Box walkableArea(const ambient::PixelMoment& moment);

namespace village {

/// How the village, or the backdrop that takes its place, lies on a screen.
struct Layout {
    Layout(const UserArt& art, QSize screen);

    /// In the pixels of the backdrop or of the village.
    Point pointAt(QPointF onScreen) const;

    /// In world pixels: as far across the world as `hero` is across the village.
    Point placeOf(Point hero) const;

    double scale = 1; ///< World pixels to one of the backdrop's. Only a smooth one is scaled.
    QSize world;
    Viewport viewport;
};

} // namespace village
} // namespace welkin
