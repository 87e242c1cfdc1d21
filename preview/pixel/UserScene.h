#pragma once

#include "model/engine1681/pixel/UserArt.h"
#include "preview/pixel/Layout.h"
#include "preview/pixel/art/Scene.h"

namespace welkin::village {

/// The village or the backdrop, with the user's lamps and sprite. The ground under a smooth backdrop is black.
Scene sceneWith(const UserArt& art, const std::vector<Point>& chimneys, const Layout& layout);

/// A smooth backdrop at the screen's own resolution, under effects that were drawn at the world's.
class SmoothBackdrop {
public:
    /// Every effect scales a colour and adds to it, so what it makes of black and of white tells what it makes of any.
    QImage under(const UserPicture& backdrop, const Viewport& viewport, const Bitmap& overBlack,
                 const Bitmap& overWhite);

private:
    std::shared_ptr<const Bitmap> m_source;
    QImage m_scaled;
};

} // namespace welkin::village
