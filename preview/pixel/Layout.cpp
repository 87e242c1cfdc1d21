#include "preview/pixel/Layout.h"

#include "preview/pixel/art/Village.h"

#include <cmath>

namespace welkin {
namespace {

QSize sizeOf(const ambient::UserArt& art) {
    const ambient::Bitmap& picture = art.backdrop.pixels ? *art.backdrop.pixels : village::villageScene().ground;
    return {picture.width, picture.height};
}

/// A smooth backdrop fills the screen, under effects whose pixels are about as large as in the village.
double scaleOf(const ambient::UserArt& art, QSize screen) {
    if (!art.backdrop.pixels || !art.smooth) return 1;
    const QSizeF fitted = QSizeF(sizeOf(art)).scaled(screen, Qt::KeepAspectRatio);
    const double zoom = std::max(1., std::round(std::max(fitted.width() / 420, fitted.height() / 280)));
    return fitted.width() / zoom / sizeOf(art).width();
}

QSize scaledDown(QSize size, double scale) {
    return {std::max(1, static_cast<int>(size.width() * scale + 1e-6)),
            std::max(1, static_cast<int>(size.height() * scale + 1e-6))};
}

} // namespace

ambient::Box walkableArea(const ambient::PixelMoment& moment) {
    const QSizeF size = sizeOf({});
    return moment.art.backdrop.pixels ? ambient::Box{0, 0, size.width(), size.height()}
                                      : ambient::Box{48, 64, 304, 142};
}

village::Layout::Layout(const UserArt& art, QSize screen)
    : scale(scaleOf(art, screen)), world(scaledDown(sizeOf(art), scale)),
      viewport(screen, world, art.backdrop.pixels ? Viewport::Fit::Whole : Viewport::Fit::Fill) {}

ambient::Point village::Layout::placeOf(Point hero) const {
    return {hero.x * (static_cast<double>(world.width()) / sizeOf({}).width()),
            hero.y * (static_cast<double>(world.height()) / sizeOf({}).height())};
}

ambient::Point village::Layout::pointAt(QPointF onScreen) const {
    const QPointF inView = (onScreen - viewport.margin) / viewport.zoom;
    return {(inView.x() + viewport.view.x) / scale, (inView.y() + viewport.view.y) / scale};
}

} // namespace welkin
