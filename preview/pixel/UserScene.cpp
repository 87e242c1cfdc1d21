#include "preview/pixel/UserScene.h"

#include "preview/pixel/art/Village.h"

#include <QPainter>

namespace welkin::village {
namespace {

Scene backdropScene(const std::vector<Point>& chimneys, const Layout& layout) {
    Scene scene{.hero = villageScene().hero, .heroShadow = villageScene().heroShadow};
    // Nothing is known of the picture, so life keeps to its lower half. On a map, it repeats from view to view.
    const QSize home = layout.isMap ? QSize(layout.viewport.view.w, layout.viewport.view.h) : layout.world;
    for (int spot = 0; spot < 24; ++spot) {
        const int row = spot * 3 % 5;
        scene.habitats.flowers.push_back(
            {home.width() * (spot + 0.5) / 24, home.height() * (layout.isMap ? 0.15 + 0.18 * row : 0.55 + 0.08 * row)});
    }
    scene.habitats.waterEdge = scene.habitats.flowers;
    for (const Point mouth : chimneys)
        scene.habitats.chimneys.push_back({mouth.x * layout.scale, mouth.y * layout.scale});
    return scene;
}

} // namespace

Scene sceneWith(const UserArt& art, const std::vector<Point>& chimneys, const Layout& layout) {
    Scene scene = art.backdrop.pixels ? backdropScene(chimneys, layout) : villageScene();
    if (art.sprite.pixels) {
        const int height = layout.world.height();
        const Point start = layout.placeOf(PixelMoment().hero);
        const Spot foot = layout.isMap ? Spot{static_cast<int>(start.x) + 40, static_cast<int>(start.y) + 20}
                                       : Spot{layout.world.width() * 11 / 20,
                                              std::max(height * 2 / 3, std::min(height, art.sprite.pixels->height))};
        scene.props.push_back({.frames = {*art.sprite.pixels}, .foot = foot, .isUsers = true});
    }
    return scene;
}

void paintBackdrop(Canvas& canvas, const Bitmap& backdrop, double scale) {
    const auto sourceOf = [=](int inWorld, int size) {
        return std::min(size - 1, static_cast<int>((inWorld + 0.5) / scale));
    };
    forEachPixel(canvas.area(), [&](int x, int y) {
        canvas.put(x, y, backdrop.at(sourceOf(x, backdrop.width), sourceOf(y, backdrop.height)));
    });
}

const QImage& SmoothBackdrop::partInView(const UserPicture& backdrop, const Layout& layout) {
    const Rect& view = layout.viewport.view;
    const QSize size = QSize(view.w, view.h) * layout.viewport.zoom;
    const double scale = layout.scale;
    const std::optional<QRectF> part =
        layout.isMap ? std::optional(QRectF(view.x / scale, view.y / scale, view.w / scale, view.h / scale))
                     : std::nullopt;
    if (backdrop.pixels == m_source && m_scaled.size() == size && part == m_part) return m_scaled;
    m_source = backdrop.pixels;
    m_part = part;
    const QImage whole(reinterpret_cast<const uchar*>(m_source->pixels.data()), m_source->width, m_source->height,
                       QImage::Format_ARGB32);
    constexpr QImage::Format format = QImage::Format_ARGB32_Premultiplied;
    m_scaled = part ? QImage(size, format)
                    : whole.convertToFormat(format).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (m_scaled.isNull()) throw std::bad_alloc();
    if (!part) return m_scaled;
    m_scaled.fill(Qt::transparent);
    QPainter painter(&m_scaled);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(m_scaled.rect(), whole, *part);
    return m_scaled;
}

/// The picture over black gives what the effects add to a pixel, and the difference of the two how much of the backdrop
/// they let through.
QImage SmoothBackdrop::under(const UserPicture& backdrop, const Layout& layout, const Effects& effects) {
    const Viewport& viewport = layout.viewport;
    const int zoom = viewport.zoom;
    const QImage& scaled = partInView(backdrop, layout);
    QImage picture = viewport.enlarge(effects.overBlack);
    for (int y = 0; y < scaled.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(scaled.constScanLine(y));
        QRgb* to = reinterpret_cast<QRgb*>(picture.scanLine(viewport.margin.y() + y)) + viewport.margin.x();
        for (int column = 0; column < effects.overGrey.width; ++column) {
            const QRgb black = *to;
            const QRgb grey = effects.overGrey.at(column, y / zoom);
            const auto lit = [&](int (*channel)(QRgb)) {
                return std::min(255, channel(black) + (channel(grey) - channel(black)) * channel(*from) / effects.grey);
            };
            for (int copy = 0; copy < zoom; ++copy, ++from) *to++ = qRgb(lit(qRed), lit(qGreen), lit(qBlue));
        }
    }
    return picture;
}

} // namespace welkin::village
