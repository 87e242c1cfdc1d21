#include "preview/pixel/UserScene.h"

#include "preview/pixel/art/Village.h"

namespace welkin::village {
namespace {

Scene backdropScene(const UserArt& art, const std::vector<Point>& chimneys, const Layout& layout) {
    const int width = layout.world.width();
    const int height = layout.world.height();
    Canvas ground(width, height);
    ground.fill(ground.area(), withAlpha(0));
    if (!art.smooth) ground.draw(*art.backdrop.pixels, {});
    Scene scene{.ground = ground.bitmap(), .hero = villageScene().hero, .heroShadow = villageScene().heroShadow};
    // Nothing is known of the picture, so life keeps to its lower half.
    for (int spot = 0; spot < 24; ++spot)
        scene.habitats.flowers.push_back({width * (spot + 0.5) / 24, height * (0.55 + 0.08 * (spot * 3 % 5))});
    scene.habitats.waterEdge = scene.habitats.flowers;
    for (const Point mouth : chimneys)
        scene.habitats.chimneys.push_back({mouth.x * layout.scale, mouth.y * layout.scale});
    return scene;
}

} // namespace

Scene sceneWith(const UserArt& art, const std::vector<Point>& chimneys, const Layout& layout) {
    Scene scene = art.backdrop.pixels ? backdropScene(art, chimneys, layout) : villageScene();
    for (const Lamp& lamp : art.lamps)
        scene.lamps.push_back(
            {lamp.x * layout.scale, lamp.y * layout.scale, lamp.glowSize * layout.scale, lamp.color, lamp.flicker});
    if (art.sprite.pixels) {
        const Spot foot{
            scene.ground.width * 11 / 20,
            std::max(scene.ground.height * 2 / 3, std::min(scene.ground.height, art.sprite.pixels->height))};
        scene.props.push_back({.frames = {*art.sprite.pixels}, .foot = foot, .isUsers = true});
    }
    return scene;
}

/// The effects were painted twice, over black and over white. The first gives what they add to a pixel, and the
/// difference of the two how much of the backdrop they let through.
QImage SmoothBackdrop::under(const UserPicture& backdrop, const Viewport& viewport, const Bitmap& overBlack,
                             const Bitmap& overWhite) {
    const int zoom = viewport.zoom;
    const QSize size = QSize(overBlack.width, overBlack.height) * zoom;
    if (backdrop.pixels != m_source || m_scaled.size() != size) {
        m_source = backdrop.pixels;
        m_scaled = QImage(reinterpret_cast<const uchar*>(m_source->pixels.data()), m_source->width, m_source->height,
                          QImage::Format_ARGB32)
                       .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                       .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (m_scaled.isNull()) throw std::bad_alloc();
    QImage picture = viewport.enlarge(overBlack);
    for (int y = 0; y < size.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(m_scaled.constScanLine(y));
        QRgb* to = reinterpret_cast<QRgb*>(picture.scanLine(viewport.margin.y() + y)) + viewport.margin.x();
        for (int column = 0; column < overWhite.width; ++column) {
            const QRgb black = *to;
            const QRgb white = overWhite.at(column, y / zoom);
            const auto lit = [&](int (*channel)(QRgb)) {
                return channel(black) + (channel(white) - channel(black)) * channel(*from) / 255;
            };
            for (int copy = 0; copy < zoom; ++copy, ++from) *to++ = qRgb(lit(qRed), lit(qGreen), lit(qBlue));
        }
    }
    return picture;
}

} // namespace welkin::village
