#include "preview/pixel/PixelRenderer.h"

#include "model/pixel/DitherVignette.h"
#include "model/pixel/NightShade.h"
#include "preview/pixel/Hud.h"
#include "preview/pixel/Particles.h"
#include "preview/pixel/SheetPainter.h"
#include "preview/pixel/Viewport.h"
#include "preview/pixel/WorldPainter.h"
#include "preview/pixel/art/Village.h"

namespace welkin {

using namespace village;

struct PixelRenderer::Stage {
    const Scene& scene = villageScene();
    PixelEffects effects; ///< Those whose art `particles` has.
    std::optional<Particles> particles;
    SheetPainter sheets;
    DitherVignette vignette;

    void paintArt(const PixelEffects& wanted);
    void paintDarkness(Canvas& canvas, const PixelMoment& moment);
    void paintVignette(Canvas& canvas, const PixelMoment& moment);
};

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
    const auto inCave = [&](int x, int y) { return on.cave && scene.cave.at(x, y) != 0; };

    NightShade night(moment.effects.night);
    for (const Lamp& lamp : scene.lamps) night.addLight(lamp);
    night.setLampsDimmed(on.fewerLights);
    if (const auto sheet = night.update(now, moment.day, hero); sheet && on.night)
        sheets.paint(canvas, *sheet, std::not_fn(inCave));

    Darkness cave(moment.effects.cave);
    for (const Light& light : scene.caveLights) cave.addLight(light);
    cave.setLampsDimmed(on.fewerLights);
    if (const auto sheet = cave.update(now, hero); sheet && on.cave) sheets.paint(canvas, *sheet, inCave);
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

PixelRenderer::PixelRenderer() : m_stage(std::make_unique<Stage>()) {}

PixelRenderer::~PixelRenderer() = default;

QImage PixelRenderer::render(const PixelMoment& moment, QSize size) {
    if (size.isEmpty()) return {};
    const Scene& scene = m_stage->scene;
    const Viewport viewport(size, {scene.ground.width, scene.ground.height});
    m_stage->paintArt(moment.effects);
    const Textures& textures = m_stage->particles->textures();
    const ParticleFrame particles = m_stage->particles->at(moment, boxOf(viewport.view));

    Canvas canvas(viewport.view);
    const bool graded = moment.grade && moment.switches.grade && !moment.switches.batterySaver;
    const std::optional placement = graded ? std::optional(moment.gradePlacement) : std::nullopt;
    const auto gradeIfAt = [&](GradePlacement here) {
        if (placement != here) return;
        const Tint tint = gradeAt(*moment.grade, moment.day.night);
        canvas.multiply(mixToWhite(tint.color, tint.alpha));
    };

    paintWorld(canvas, scene, moment, particles.world, textures);
    gradeIfAt(GradePlacement::Bottom);
    m_stage->paintDarkness(canvas, moment);
    if (const auto& tint = particles.weatherTint) canvas.fill(canvas.area(), withAlpha(tint->color, tint->alpha));
    for (const Sprite& sprite : particles.screen) paintSprite(canvas, sprite, textures);
    m_stage->paintVignette(canvas, moment);
    if (moment.switches.hud) paintHud(canvas, moment.day, placement);
    gradeIfAt(GradePlacement::Top);
    return viewport.enlarge(canvas.bitmap());
}

} // namespace welkin
