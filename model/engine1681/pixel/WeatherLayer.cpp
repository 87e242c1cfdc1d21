#include "model/engine1681/pixel/WeatherLayer.h"

#include <numbers>
#include <utility>

namespace welkin::ambient {
namespace {

constexpr Milliseconds splashFrame{80};

Interval<double> byMotion(WeatherMotion motion, Interval<double> fall, Interval<double> flake, Interval<double> bank) {
    if (motion == WeatherMotion::Fall) return fall;
    return motion == WeatherMotion::Flake ? flake : bank;
}

} // namespace

Interval<double> vxOf(const WeatherLook& look) {
    return look.vx.value_or(byMotion(look.motion, {-48, -38}, {4, 12}, {3, 8}));
}

Interval<double> vyOf(const WeatherLook& look) {
    return look.vy.value_or(byMotion(look.motion, {250, 320}, {14, 30}, {0, 0}));
}

int bodiesShown(const WeatherLook& look, double intensity, double share) {
    const double wanted = jsRound(look.max * intensity * saturate(share));
    return wanted > 0 ? static_cast<int>(std::min<double>(wanted, look.max)) : 0;
}

double bodyAlpha(const WeatherLook& look, double intensity) {
    return look.motion == WeatherMotion::Bank ? 0.35 + 0.5 * intensity : 1;
}

std::optional<Tint> weatherTint(const WeatherLook& look, double intensity) {
    const double alpha = look.tintAlpha * intensity;
    return alpha > 0.004 ? std::optional(Tint{look.tint, alpha}) : std::nullopt;
}

WeatherLayer::WeatherLayer(WeatherLayerOptions options, WidthOf widthOf, Random random)
    : m_options(std::move(options)), m_widthOf(std::move(widthOf)), m_random(std::move(random)) {}

void WeatherLayer::update(const Tick& tick, const Weather& weather, double share) {
    if (weather.kind != m_kind) rebuild(tick, weather.kind);
    m_intensity = weather.intensity;
    const int shown = bodiesShown(m_look, weather.intensity, share);
    for (int index = 0; Body & body : m_bodies) {
        const bool wasVisible = std::exchange(body.visible, index++ < shown);
        if (!body.visible) continue;
        if (!wasVisible) spawn(body, tick, Entrance::Edge);
        switch (m_look.motion) {
        case WeatherMotion::Fall: fall(body, tick); break;
        case WeatherMotion::Flake: flutter(body, tick); break;
        case WeatherMotion::Bank: roll(body, tick); break;
        }
    }
}

Sprites WeatherLayer::sprites() const {
    Sprites sprites;
    const double depth = m_look.motion == WeatherMotion::Bank ? m_options.bankDepth : m_options.depth;
    for (int index = 0; index < std::ssize(m_bodies); ++index) {
        const Body& body = m_bodies[index];
        if (!body.visible) continue;
        Point at = body.drawnAt;
        if (m_look.motion == WeatherMotion::Flake) at.x += m_look.sway * std::sin(body.drawnSwayAngle);
        sprites.push_back({.key = body.splashing ? (*m_look.splash)[*body.splashing > splashFrame ? 1 : 0]
                                                 : wornBy(index, m_look.keys),
                           .at = snapped(at, m_options.snap),
                           .depth = body.splashing ? m_options.splashDepth : depth,
                           .body = index,
                           .born = body.born,
                           .alpha = bodyAlpha(m_look, m_intensity)});
    }
    return sprites;
}

void WeatherLayer::rebuild(const Tick& tick, std::string_view kind) {
    m_kind = kind;
    const auto found = m_options.looks.find(kind);
    m_look = found == m_options.looks.end() || kind == clearKind ? WeatherLook{} : found->second;
    m_bodies.assign(m_look.keys.empty() ? 0 : std::max(0, m_look.max), {});
    for (std::size_t index = 0; Body & body : m_bodies) {
        body.width = m_widthOf(wornBy(index++, m_look.keys));
        spawn(body, tick, Entrance::Spread);
    }
}

// The figures are the engine's, and so is the order in which random numbers are drawn: the recorded answers follow it.
void WeatherLayer::spawn(Body& body, const Tick& tick, Entrance entrance) {
    const Box& view = tick.view;
    const bool spread = entrance == Entrance::Spread;
    body.born = tick.now;
    body.splashing.reset();
    body.at.x = view.x - 30 + m_random() * (view.w + 60);
    body.velocity.x = vxOf(m_look).at(m_random());
    body.velocity.y = vyOf(m_look).at(m_random());
    switch (m_look.motion) {
    case WeatherMotion::Fall:
        body.ground = view.y + m_random() * (view.h + 12);
        body.at.y =
            spread ? view.y - 10 + m_random() * (body.ground - view.y + 10) : body.ground - 30 - m_random() * view.h;
        break;
    case WeatherMotion::Flake:
        body.at.y = spread ? view.y + m_random() * view.h : view.y - 4 - 20 * m_random();
        body.phase = 2 * std::numbers::pi * m_random();
        break;
    case WeatherMotion::Bank:
        if (!spread) body.at.x = view.x - body.width;
        body.at.y = view.y + m_random() * view.h;
        break;
    }
}

void WeatherLayer::fall(Body& body, const Tick& tick) {
    if (body.splashing) {
        *body.splashing += tick.dt;
        if (*body.splashing > 2 * splashFrame) spawn(body, tick, Entrance::Edge);
        return;
    }
    body.at.x += tick.travel(body.velocity.x);
    body.at.y += tick.travel(body.velocity.y);
    if (body.at.y < body.ground) {
        body.drawnAt = body.at;
    } else if (m_look.splash && m_random() < 0.5) {
        body.splashing = Milliseconds(0);
        body.drawnAt = {body.at.x - m_widthOf(m_look.splash->front()) / 2, body.ground - 1};
    } else {
        spawn(body, tick, Entrance::Edge);
    }
}

void WeatherLayer::flutter(Body& body, const Tick& tick) {
    body.at.x += tick.travel(body.velocity.x);
    body.at.y += tick.travel(body.velocity.y);
    if (body.at.y > tick.view.bottom() + 4 || body.at.x > tick.view.right() + 30 || body.at.x < tick.view.x - 40) {
        spawn(body, tick, Entrance::Edge);
        return;
    }
    body.drawnAt = body.at;
    body.drawnSwayAngle = tick.now.count() / 900 + body.phase;
}

void WeatherLayer::roll(Body& body, const Tick& tick) {
    body.at.x += tick.travel(body.velocity.x);
    if (body.at.x > tick.view.right() + 10)
        spawn(body, tick, Entrance::Edge);
    else if (body.at.y < tick.view.y - 20 || body.at.y > tick.view.bottom() + 10)
        spawn(body, tick, Entrance::Spread);
    body.drawnAt = body.at;
}

} // namespace welkin::ambient
