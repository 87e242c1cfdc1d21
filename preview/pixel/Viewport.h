#pragma once

#include "preview/pixel/Canvas.h"

#include <QImage>

namespace welkin::village {

/// The middle of the world, at the least whole zoom that lets it fill a screen.
struct Viewport {
    Viewport(QSize screenSize, QSize world);

    /// What is left over, less than one art pixel each way, becomes a black border.
    QImage enlarge(const Bitmap& picture) const;

    QSize screen;
    int zoom;
    Rect view;
    QPoint margin;
};

} // namespace welkin::village
