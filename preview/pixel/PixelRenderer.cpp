#include "preview/pixel/PixelRenderer.h"

#include "model/engine1681/pixel/DitherVignette.h"
#include "model/engine1681/pixel/NightShade.h"
#include "preview/pixel/DarknessPainter.h"
#include "preview/pixel/Hud.h"
#include "preview/pixel/Particles.h"
#include "preview/pixel/UserScene.h"
#include "preview/pixel/WorldPainter.h"

namespace welkin {

using namespace village;

struct PixelRenderer::Stage {
    Scene scene;
    std::optional<std::tuple<UserArt, std::vector<Point>, QSize>> sceneIsFor;
    SmoothBackdrop smoothBackdrop;
    PixelEffects effects; ///< Those whose art `particles` has.
    std::optional<Particles> particles;
    DarknessPainter sheets;
    DitherVignette vignette;

    void setScene(const PixelMoment& moment, const Layout& layout);
    void paintArt(const PixelEffects& wanted);
    /// Over the ground that the canvas holds.
    void paint(Canvas& canvas, const PixelMoment& moment, const ParticleFrame& frame);
    void paintDarkness(Canvas& canvas, const PixelMoment& moment);
    void paintVignette(Canvas& canvas, const PixelMoment& moment);
};

void PixelRenderer::Stage::setScene(const PixelMoment& moment, const Layout& layout) {
    const auto wanted = std::tie(moment.art, moment.effects.smoke.mouths, layout.world);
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

/// Both are made anew for each picture, since the engine's keep a little of their history.
void PixelRenderer::Stage::paintDarkness(Canvas& canvas, const PixelMoment& moment) {
    const Milliseconds now = std::floor(moment.time.time_since_epoch() / Darkness::flickerStep) * Darkness::flickerStep;
    const Point hero = heroIn(scene, moment);
    const PixelSwitches& on = moment.switches;
    const bool hasCave = on.cave && !scene.cave.levels.empty();
    const auto inCave = [&](int x, int y) { return hasCave && scene.cave.at(x, y) != 0; };

    NightShade night(moment.effects.night);
    for (const Lamp& lamp : scene.lamps) night.addLight(lamp);
    night.setLampsDimmed(on.fewerLights);
    if (const auto sheet = night.update(now, moment.day, hero); sheet && on.night)
        sheets.paint(canvas, *sheet, std::not_fn(inCave));

    Darkness cave(moment.effects.cave);
    for (const Light& light : scene.caveLights) cave.addLight(light);
    cave.setLampsDimmed(on.fewerLights);
    if (const auto sheet = cave.update(now, hero); sheet && hasCave) sheets.paint(canvas, *sheet, inCave);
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

void PixelRenderer::Stage::paint(Canvas& canvas, const PixelMoment& moment, const ParticleFrame& frame) {
    const bool graded = moment.grade && moment.switches.grade && !moment.switches.batterySaver;
    const std::optional placement = graded ? std::optional(moment.gradePlacement) : std::nullopt;
    const auto gradeIfAt = [&](GradePlacement here) {
        if (placement != here) return;
        const Tint tint = gradeAt(*moment.grade, moment.day.night, moment.effects.gradeCap);
        canvas.multiply(mixToWhite(tint.color, tint.alpha));
    };
    paintWorld(canvas, scene, moment, frame.world, particles->textures());
    gradeIfAt(GradePlacement::Bottom);
    paintDarkness(canvas, moment);
    if (const auto& tint = frame.weatherTint) canvas.fill(canvas.area(), withAlpha(tint->color, tint->alpha));
    for (const Sprite& sprite : frame.screen) paintSprite(canvas, sprite, particles->textures());
    paintVignette(canvas, moment);
    if (moment.switches.hud) paintHud(canvas, moment.day, placement);
    gradeIfAt(GradePlacement::Top);
}

PixelRenderer::PixelRenderer() : m_stage(std::make_unique<Stage>()) {}

PixelRenderer::~PixelRenderer() = default;

QImage PixelRenderer::render(PixelMoment moment, QSize size) {
    if (size.isEmpty()) return {};
    const Layout layout(moment.art, size);
    const Viewport& viewport = layout.viewport;
    moment.hero = layout.placeOf(moment.hero);
    m_stage->setScene(moment, layout);
    m_stage->paintArt(moment.effects);
    const ParticleFrame frame = m_stage->particles->at(moment, boxOf(viewport.view));

    Canvas canvas(viewport.view);
    canvas.draw(m_stage->scene.ground, {});
    m_stage->paint(canvas, moment, frame);
    if (!moment.art.backdrop.pixels || !moment.art.smooth) return viewport.enlarge(canvas.bitmap());
    Canvas white(viewport.view);
    white.fill(white.area(), withAlpha(0xFFFFFF));
    m_stage->paint(white, moment, frame);
    return m_stage->smoothBackdrop.under(moment.art.backdrop, viewport, canvas.bitmap(), white.bitmap());
}

} // namespace welkin
