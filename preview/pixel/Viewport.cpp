#include "preview/pixel/Viewport.h"

#include <algorithm>
#include <cmath>

namespace welkin::village {

Viewport::Viewport(QSize screenSize, QSize world, Fit fit)
    : screen(screenSize),
      zoom(fit == Fit::Fill ? 1 + std::max((screen.width() - 1) / world.width(), (screen.height() - 1) / world.height())
                            : std::max(1, std::min(screen.width() / world.width(), screen.height() / world.height()))) {
    const int width = std::min(screen.width() / zoom, world.width());
    const int height = std::min(screen.height() / zoom, world.height());
    // A little above the middle, to leave room for what rises.
    view = {(world.width() - width) / 2, (world.height() - height) * 2 / 5, width, height};
    margin = {(screen.width() - width * zoom) / 2, (screen.height() - height * zoom) / 2};
}

Viewport::Viewport(QSize screenSize, QSize world, int wholeZoom, Point centre) : screen(screenSize), zoom(wholeZoom) {
    const int width = std::min(screen.width() / zoom, world.width());
    const int height = std::min(screen.height() / zoom, world.height());
    const auto edgeAt = [](double middle, int shown, int whole) {
        return static_cast<int>(std::clamp<double>(std::floor(middle - shown / 2.), 0, whole - shown));
    };
    view = {edgeAt(centre.x, width, world.width()), edgeAt(centre.y, height, world.height()), width, height};
    margin = {(screen.width() - width * zoom) / 2, (screen.height() - height * zoom) / 2};
}

QImage Viewport::enlarge(const Bitmap& picture) const {
    QImage image(screen, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Qt::black);
    const auto line = [&](int y) { return reinterpret_cast<QRgb*>(image.scanLine(margin.y() + y)) + margin.x(); };
    for (int y = 0; y < picture.height; ++y) {
        QRgb* const first = line(y * zoom);
        QRgb* end = first;
        for (int x = 0; x < picture.width; ++x) end = std::fill_n(end, zoom, picture.at(x, y));
        for (int copy = 1; copy < zoom; ++copy) std::copy(first, end, line(y * zoom + copy));
    }
    return image;
}

QImage Viewport::withoutRemainder(QImage enlarged) const {
    const QRect drawn(margin, QSize(view.w, view.h) * zoom);
    if (drawn.isEmpty()) return enlarged;
    const auto line = [&](int y) { return reinterpret_cast<QRgb*>(enlarged.scanLine(y)); };
    const QSize filled = filledSize();
    for (int y = drawn.top(); filled.width() > drawn.width() && y <= drawn.bottom(); ++y) {
        QRgb* const row = line(y);
        std::fill(row, row + drawn.left(), row[drawn.left()]);
        std::fill(row + drawn.right() + 1, row + screen.width(), row[drawn.right()]);
    }
    for (int y = 0; filled.height() > drawn.height() && y < screen.height(); ++y)
        if (const int edge = std::clamp(y, drawn.top(), drawn.bottom()); edge != y)
            std::copy_n(line(edge), screen.width(), line(y));
    return enlarged;
}

QSize Viewport::filledSize() const {
    const auto filled = [this](int whole, int drawn) { return whole - drawn <= zoom ? whole : drawn; };
    return {filled(screen.width(), view.w * zoom), filled(screen.height(), view.h * zoom)};
}

} // namespace welkin::village
