#include "preview/pixel/Layout.h"

#include "preview/pixel/art/Village.h"

#include <QtMath>

#include <cmath>

namespace welkin {
namespace {

QSize sizeOf(const ambient::UserArt& art) {
    if (!art.backdrop.pixels) return {village::wholeWorld.w, village::wholeWorld.h};
    return {art.backdrop.pixels->width, art.backdrop.pixels->height};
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

QSize sizeWithoutBars(const ambient::PixelMoment& moment, QSize screen) {
    const village::Layout layout(moment, screen);
    if (moment.art.backdrop.pixels && moment.art.smooth && !layout.isMap) {
        // Rounded up, so that it is fitted just as large again.
        const QSizeF fitted = QSizeF(sizeOf(moment.art)).scaled(screen, Qt::KeepAspectRatio);
        return QSize(qCeil(fitted.width()), qCeil(fitted.height())).boundedTo(screen);
    }
    const QSize cut = layout.viewport.filledSize();
    const village::Viewport again = village::Layout(moment, cut).viewport;
    return again.zoom == layout.viewport.zoom && again.filledSize() == cut ? cut : screen;
}

QSize unzoomedSize(const ambient::PixelMoment& moment, QSize screen) {
    const ambient::Rect view = village::Layout(moment, screen).viewport.view;
    return QSize(view.w, view.h).expandedTo({1, 1});
}

/// A map gets the whole zoom that comes nearest to the game's view. Further out the map shrinks instead, so that a
/// picture never takes many more pixels than the game's does.
village::Layout::Magnification village::Layout::magnificationOf(const PixelMoment& moment, QSize screen) {
    const UserArt& art = moment.art;
    if (!art.view || !art.backdrop.pixels) return {scaleOf(art, screen)};
    double scale = art.smooth ? std::min(1., static_cast<double>(ViewSize().width) / art.view->width) : 1;
    const double fitting =
        std::min(screen.width() / (art.view->width * scale), screen.height() / (art.view->height * scale));
    double factor = std::ldexp(1, moment.camera.zoom);
    while (factor < 0.5 || fitting * factor < 0.75) {
        factor *= 2;
        scale /= 2;
    }
    const int zoom = static_cast<int>(std::lround(fitting * factor));
    return {scale, std::min({zoom, screen.width(), screen.height()})};
}

village::Layout::Layout(const PixelMoment& moment, QSize screen)
    : Layout(moment, screen, magnificationOf(moment, screen)) {}

village::Layout::Layout(const PixelMoment& moment, QSize screen, Magnification magnification)
    : isMap(moment.art.view && moment.art.backdrop.pixels), scale(magnification.scale),
      world(scaledDown(sizeOf(moment.art), scale)), viewport(viewportOf(moment, screen, magnification.zoom)) {}

village::Viewport village::Layout::viewportOf(const PixelMoment& moment, QSize screen, int zoom) const {
    if (!isMap) return {screen, world, moment.art.backdrop.pixels ? Viewport::Fit::Whole : Viewport::Fit::Fill};
    const Point hero = placeOf(moment.hero);
    const Point pan = moment.camera.pan;
    return {screen, world, zoom, {std::round(hero.x) + pan.x * scale, std::round(hero.y) + pan.y * scale}};
}

ambient::Point village::Layout::heroAt(Point inWorld) const {
    return {inWorld.x * sizeOf({}).width() / world.width(), inWorld.y * sizeOf({}).height() / world.height()};
}

ambient::Point village::Layout::placeOf(Point hero) const {
    return {hero.x * (static_cast<double>(world.width()) / sizeOf({}).width()),
            hero.y * (static_cast<double>(world.height()) / sizeOf({}).height())};
}

ambient::Point village::Layout::pointAt(QPointF onScreen) const {
    const QPointF inView = (onScreen - viewport.margin) / viewport.zoom;
    return {(inView.x() + viewport.view.x) / scale, (inView.y() + viewport.view.y) / scale};
}

} // namespace welkin
