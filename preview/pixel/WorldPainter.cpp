#include "preview/pixel/WorldPainter.h"

#include "model/engine1681/pixel/SwayProp.h"

#include <functional>

namespace welkin::village {
namespace {

constexpr Milliseconds propFrame{160};

/// Options can throw a sprite any distance, which must still fit an int.
int pixelAt(double coordinate) {
    return static_cast<int>(std::max(-1e6, std::min(1e6, jsRound(coordinate))));
}

void paintSwaying(Canvas& canvas, const Prop& prop, const Bitmap& frame, const PixelMoment& moment) {
    const auto [x, y] = prop.foot;
    const SwayProp sway(
        prop.isUsers ? moment.art.spriteSway : moment.effects.sway.*prop.sway, frame.width, frame.height,
        {.phase = tileHash(x, y), .pace = 0.9 + 0.2 * tileHash(x, y, 1), .rowWidths = rowWidthsOf(frame)});
    const Spot corner = prop.topLeft();
    if (!sway.active()) return canvas.draw(frame, corner);
    for (const Rect& piece : sway.rig().pieces) canvas.drawPart(frame, piece, corner);
    for (std::size_t strip = 0; const double offset : sway.offsets(moment.time.time_since_epoch(), x, moment.air))
        canvas.drawPart(frame, sway.rig().strips[strip++].rect, {corner.x + pixelAt(offset), corner.y});
}

void paintProp(Canvas& canvas, const Prop& prop, const PixelMoment& moment) {
    const double turn = wrap(std::floor(moment.time.time_since_epoch() / propFrame), prop.frames.size());
    const Bitmap& frame = prop.frames[static_cast<std::size_t>(turn)];
    if ((prop.sway || prop.isUsers) && moment.switches.sway && !moment.switches.reducedEffects)
        paintSwaying(canvas, prop, frame, moment);
    else
        canvas.draw(frame, prop.topLeft());
    canvas.draw(prop.glow, prop.topLeft(), (moment.day.night - 0.15) / 0.2);
}

void paintAnchored(Canvas& canvas, const Bitmap& bitmap, Point at, Anchor anchor, double opacity = 1) {
    Spot corner{pixelAt(at.x), pixelAt(at.y)};
    if (anchor != Anchor::TopLeft) {
        corner.x -= bitmap.width / 2;
        corner.y -= anchor == Anchor::Centre ? bitmap.height / 2 : bitmap.height;
    }
    canvas.draw(bitmap, corner, opacity);
}

} // namespace

void paintWorld(Canvas& canvas, const Scene& scene, const PixelMoment& moment, const Sprites& sprites,
                const Textures& textures) {
    const Point hero = moment.hero;
    paintAnchored(canvas, scene.heroShadow, hero, Anchor::Centre);

    std::multimap<double, std::function<void()>> byDepth;
    for (const Prop& prop : scene.props) byDepth.emplace(prop.foot.y, [&] { paintProp(canvas, prop, moment); });
    byDepth.emplace(hero.y, [&] { paintAnchored(canvas, scene.hero, hero, Anchor::BottomCentre); });
    for (const Sprite& sprite : sprites) byDepth.emplace(sprite.depth, [&] { paintSprite(canvas, sprite, textures); });
    for (const auto& [depth, paint] : byDepth) paint();
}

void paintSprite(Canvas& canvas, const Sprite& sprite, const Textures& textures) {
    const auto texture = textures.find(sprite.key);
    if (texture != textures.end()) paintAnchored(canvas, texture->second, sprite.at, sprite.anchor, sprite.alpha);
}

} // namespace welkin::village
