#include "preview/pixel/PixelRenderer.h"

#include "model/engine1681/pixel/DitherVignette.h"
#include "preview/pixel/Hud.h"
#include "preview/pixel/NightPainter.h"
#include "preview/pixel/Particles.h"
#include "preview/pixel/UserScene.h"
#include "preview/pixel/WorldPainter.h"

namespace welkin {

using namespace village;

struct PixelRenderer::Stage {
    Scene scene;
    std::optional<std::tuple<UserArt, std::vector<Point>, QSize, QSize>> sceneIsFor;
    SmoothBackdrop smoothBackdrop;
    PixelEffects effects; ///< Those whose art `particles` has.
    std::optional<Particles> particles;
    DarknessPainter sheets;
    DitherVignette vignette;

    void setScene(const PixelMoment& moment, const Layout& layout);
    void paintArt(const PixelEffects& wanted);
    /// Over the ground that the canvas holds.
    void paint(Canvas& canvas, const Layout& layout, const PixelMoment& moment, const ParticleFrame& frame);
    void paintVignette(Canvas& canvas, const PixelMoment& moment);
};

void PixelRenderer::Stage::setScene(const PixelMoment& moment, const Layout& layout) {
    const QSize view = layout.isMap ? QSize(layout.viewport.view.w, layout.viewport.view.h) : QSize();
    const auto wanted = std::tie(moment.art, moment.effects.smoke.mouths, layout.world, view);
    if (sceneIsFor == wanted) return;
    sceneIsFor = wanted;
    const Habitats before = scene.habitats;
    scene = sceneWith(moment.art, moment.effects.smoke.mouths, layout);
    if (scene.habitats != before) particles.reset();
}

void PixelRenderer::Stage::paintArt(const PixelEffects& wanted) {
    if (particles && wanted == effects) return;
    effects = wanted;
    Textures textures = wanted.textures;
    paintWeatherArt(textures, wanted.weatherColors);
    paintLifeArt(textures, wanted.lifeColors);
    if (!particles || textures != particles->textures()) particles.emplace(scene.habitats, std::move(textures));
}

void PixelRenderer::Stage::paintVignette(Canvas& canvas, const PixelMoment& moment) {
    constexpr double lowHealth = 0.3;
    if (!moment.switches.vignette || moment.switches.reducedFlashes || moment.health >= lowHealth) return;
    if (vignette.options() != moment.effects.vignette) vignette = DitherVignette(moment.effects.vignette);
    const Rect& area = canvas.area();
    const Mask& edge = vignette.maskFor(area.w, area.h, 1);
    const Argb colour =
        withAlpha(vignette.options().color,
                  heartbeat(moment.time.time_since_epoch(), 1 - moment.health / lowHealth, moment.effects.heartbeat));
    forEachPixel(area, [&](int x, int y) {
        if (edge.at(x - area.x, y - area.y) != 0) canvas.put(x, y, colour);
    });
}

void PixelRenderer::Stage::paint(Canvas& canvas, const Layout& layout, const PixelMoment& moment,
                                 const ParticleFrame& frame) {
    const bool graded = (moment.grade || moment.feeds.grade) && moment.switches.grade && !moment.switches.batterySaver;
    const std::optional placement = graded ? std::optional(moment.gradePlacement) : std::nullopt;
    const auto gradeIfAt = [&](GradePlacement here) {
        if (placement != here) return;
        const auto lay = [&](Tint tint) { canvas.multiply(mixToWhite(tint.color, tint.alpha)); };
        if (moment.feeds.grade) lay(moment.feeds.grade->at(moment.day));
        if (moment.grade) lay(gradeAt(*moment.grade, moment.day.night, moment.effects.gradeCap));
    };
    paintWorld(canvas, scene, moment, frame.world, particles->textures());
    gradeIfAt(GradePlacement::Bottom);
    paintNight(canvas, sheets, scene, layout, moment);
    if (const auto& tint = frame.weatherTint) canvas.fill(canvas.area(), withAlpha(tint->color, tint->alpha));
    for (const Sprite& sprite : frame.screen) paintSprite(canvas, sprite, particles->textures());
    paintVignette(canvas, moment);
    if (moment.switches.hud) paintHud(canvas, moment.day);
    gradeIfAt(GradePlacement::Top);
}

PixelRenderer::PixelRenderer() : m_stage(std::make_unique<Stage>()) {}

PixelRenderer::~PixelRenderer() = default;

QImage PixelRenderer::render(PixelMoment moment, QSize size) {
    if (size.isEmpty()) return {};
    const Layout layout(moment, size);
    const Viewport& viewport = layout.viewport;
    const Point hero = layout.placeOf(moment.hero);
    moment.hero = {std::clamp<double>(hero.x, 0, layout.world.width()),
                   std::clamp<double>(hero.y, 0, layout.world.height())};
    m_stage->setScene(moment, layout);
    m_stage->paintArt(moment.effects);
    const Box view = boxOf(viewport.view);
    const Box world = boxOf({0, 0, layout.world.width(), layout.world.height()});
    const ParticleFrame frame =
        layout.isMap ? m_stage->particles->overMap(moment, view, world) : m_stage->particles->at(moment, view);

    const Bitmap* backdrop = moment.art.backdrop.pixels.get();
    const auto paintedOver = [&](int grey) {
        Canvas canvas(viewport.view);
        if (backdrop) canvas.fill(canvas.area(), qRgb(grey, grey, grey));
        if (backdrop && !moment.art.smooth) paintBackdrop(canvas, *backdrop, layout.scale);
        canvas.draw(m_stage->scene.ground, {});
        m_stage->paint(canvas, layout, moment, frame);
        return canvas;
    };
    const Canvas overBlack = paintedOver(0);
    if (!backdrop || !moment.art.smooth) return viewport.withoutRemainder(viewport.enlarge(overBlack.bitmap()));
    // White has no room for the colour that a LightLayer adds.
    const int grey = moment.switches.lightLayer ? 102 : 255;
    return viewport.withoutRemainder(m_stage->smoothBackdrop.under(
        moment.art.backdrop, layout, {overBlack.bitmap(), paintedOver(grey).bitmap(), grey}));
}

} // namespace welkin
