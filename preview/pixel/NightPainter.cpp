#include "preview/pixel/NightPainter.h"

#include "model/engine1681/pixel/LightLayer.h"
#include "model/engine1681/pixel/NightShade.h"
#include "preview/pixel/LightLayerPainter.h"

namespace welkin::village {
namespace {

/// The effects are made anew for each picture, since the engine's keep a little of their history.
class NightPainter {
public:
    NightPainter(Canvas& canvas, DarknessPainter& sheets, const Scene& scene, const Layout& layout,
                 const PixelMoment& moment)
        : m_canvas(canvas), m_sheets(sheets), m_scene(scene), m_moment(moment), m_scale(layout.scale),
          m_carriedScale(layout.isMap ? layout.scale : 1),
          m_now(std::floor(moment.time.time_since_epoch() / Darkness::flickerStep) * Darkness::flickerStep) {}

    void paintShade() const {
        NightShadeOptions options = m_moment.effects.night;
        options.carriedLight *= m_carriedScale;
        NightShade night(options);
        if (m_moment.lights.lamps.empty())
            for (const Lamp& lamp : m_scene.lamps) night.addLight(lamp);
        for (const std::vector<Lamp>* lamps : {&m_moment.lights.lamps, &m_moment.art.lamps})
            for (const Lamp& lamp : *lamps)
                night.addLight({lamp.x * m_scale, lamp.y * m_scale, lamp.glowSize * m_scale, lamp.color, lamp.flicker});
        night.setLampsDimmed(m_moment.switches.fewerLights);
        if (const auto sheet = night.update(m_now, m_moment.day, m_moment.hero))
            m_sheets.paint(m_canvas, *sheet, [this](int x, int y) { return !isInCave(x, y); });
    }

    void paintCave() const {
        if (!m_moment.isUnderground && m_scene.cave.levels.empty()) return;
        DarknessOptions options = m_moment.effects.cave;
        options.carriedLight *= m_carriedScale;
        if (const std::optional<ClockFeed>& feed = m_moment.feeds.cave) {
            options.color = feed->at(m_moment.day).color;
            options.alpha = feed->at(m_moment.day).alpha;
        }
        Darkness cave(options);
        if (m_moment.lights.caveLamps.empty())
            for (const Light& light : m_scene.caveLights) cave.addLight(light);
        std::vector<Light> lamps = m_moment.lights.caveLamps;
        if (m_moment.isUnderground)
            for (const Lamp& lamp : m_moment.art.lamps)
                lamps.push_back({{lamp.x, lamp.y}, holeRadiusOf(lamp), lamp.color, lamp.flicker});
        for (const Light& lamp : lamps)
            cave.addLight(
                {{lamp.at.x * m_scale, lamp.at.y * m_scale}, lamp.radius * m_scale, lamp.color, lamp.flicker});
        cave.setLampsDimmed(m_moment.switches.fewerLights);
        if (const auto sheet = cave.update(m_now, m_moment.hero))
            m_sheets.paint(m_canvas, *sheet, [this](int x, int y) { return isInCave(x, y); });
    }

    void paintLayer() const {
        constexpr double heightOfHand = 6;
        LightLayerOptions layer = m_moment.effects.lightLayer;
        if (const std::optional<ClockFeed>& feed = m_moment.feeds.lightLayer) {
            layer.ambient = feed->at(m_moment.day).color;
            layer.darkness = feed->at(m_moment.day).alpha;
        }
        std::vector<SoftLight> lights = m_moment.lights.softLights;
        for (const Lamp& lamp : m_moment.art.lamps) lights.push_back({lamp.x, lamp.y, holeRadiusOf(lamp), lamp.color});
        if (m_moment.lights.carried) {
            SoftLight& carried = lights.emplace_back(*m_moment.lights.carried);
            carried.x = m_moment.hero.x / m_scale;
            carried.y = (m_moment.hero.y - heightOfHand) / m_scale;
        }
        for (SoftLight& light : lights) {
            light.radius = radiusAt(light, m_moment.time.time_since_epoch()) * m_scale;
            light.x *= m_scale;
            light.y *= m_scale;
        }
        paintLightLayer(m_canvas, layer, lights);
    }

private:
    bool isInCave(int x, int y) const {
        if (!m_moment.switches.cave) return false;
        return m_moment.isUnderground || (!m_scene.cave.levels.empty() && m_scene.cave.at(x, y) != 0);
    }

    Canvas& m_canvas;
    DarknessPainter& m_sheets;
    const Scene& m_scene;
    const PixelMoment& m_moment;
    double m_scale;
    double m_carriedScale;
    Milliseconds m_now;
};

} // namespace

void paintNight(Canvas& canvas, DarknessPainter& sheets, const Scene& scene, const Layout& layout,
                const PixelMoment& moment) {
    const NightPainter painter(canvas, sheets, scene, layout, moment);
    if (moment.switches.night) painter.paintShade();
    if (moment.switches.cave) painter.paintCave();
    if (moment.switches.lightLayer) painter.paintLayer();
}

} // namespace welkin::village
