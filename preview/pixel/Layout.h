#pragma once

#include "model/engine1681/pixel/PixelMoment.h"
#include "preview/pixel/Viewport.h"

namespace welkin {

/// Where the hero may stand. On a backdrop too, that counts in the village's pixels.
ambient::Box walkableArea(const ambient::PixelMoment& moment);

/// That size, less the black bars that a backdrop would leave in it. A map that is smaller than the game's view has
/// them at any size.
QSize sizeWithoutBars(const ambient::PixelMoment& moment, QSize screen);
/// The least size that shows as much of the world as that one does.
QSize unzoomedSize(const ambient::PixelMoment& moment, QSize screen);

namespace village {

/// How the village, or the backdrop that takes its place, lies on a screen.
struct Layout {
    Layout(const PixelMoment& moment, QSize screen);

    /// In the pixels of the backdrop or of the village.
    Point pointAt(QPointF onScreen) const;

    /// In world pixels: as far across the world as `hero` is across the village.
    Point placeOf(Point hero) const;
    /// The other way.
    Point heroAt(Point inWorld) const;

    bool isMap = false;
    double scale = 1; ///< World pixels to one of the backdrop's. A smooth one is scaled, and so is a map from afar.
    QSize world;
    Viewport viewport;

private:
    struct Magnification {
        double scale = 1;
        int zoom = 1;
    };

    static Magnification magnificationOf(const PixelMoment& moment, QSize screen);
    Layout(const PixelMoment& moment, QSize screen, Magnification magnification);
    Viewport viewportOf(const PixelMoment& moment, QSize screen, int zoom) const;
};

} // namespace village
} // namespace welkin
