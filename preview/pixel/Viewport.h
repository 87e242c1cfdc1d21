#pragma once

#include "preview/pixel/art/Canvas.h"

#include <QImage>

namespace welkin::village {

/// A part of the world, at a whole zoom.
struct Viewport {
    /// The least zoom that lets the world fill the screen, or the greatest that shows all of it.
    enum class Fit { Fill, Whole };

    Viewport(QSize screenSize, QSize world, Fit fit = Fit::Fill); ///< Its middle.
    /// As near to `centre` as the world's edges allow.
    Viewport(QSize screenSize, QSize world, int wholeZoom, Point centre);

    /// What is left over becomes a black border.
    QImage enlarge(const Bitmap& picture) const;
    /// Repeats the edge over a border of up to one pixel of the world.
    QImage withoutRemainder(QImage enlarged) const;
    /// How much of the screen is then not black.
    QSize filledSize() const;

    QSize screen;
    int zoom;
    Rect view;
    QPoint margin;
};

} // namespace welkin::village
