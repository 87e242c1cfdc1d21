#pragma once

#include "model/engine1681/pixel/UserArt.h"
#include "preview/pixel/Layout.h"
#include "preview/pixel/art/Scene.h"

namespace welkin::village {

/// The village or a backdrop's bare scene, with the user's sprite.
Scene sceneWith(const UserArt& art, const std::vector<Point>& chimneys, const Layout& layout);

/// The part of a backdrop of pixel art that the canvas covers, over black. It takes no longer for a larger one.
void paintBackdrop(Canvas& canvas, const Bitmap& backdrop, double scale);

/// A smooth backdrop at the screen's own resolution, under effects that were drawn at the world's.
class SmoothBackdrop {
public:
    /// The effects as they come out over black, and over a grey of that level.
    struct Effects {
        const Bitmap& overBlack;
        const Bitmap& overGrey;
        int grey = 255;
    };

    /// Every effect scales a colour and adds to it, so what it makes of two colours tells what it makes of any.
    QImage under(const UserPicture& backdrop, const Layout& layout, const Effects& effects);

private:
    const QImage& partInView(const UserPicture& backdrop, const Layout& layout);

    std::shared_ptr<const Bitmap> m_source;
    std::optional<QRectF> m_part; ///< Of a map.
    QImage m_scaled;
};

} // namespace welkin::village
