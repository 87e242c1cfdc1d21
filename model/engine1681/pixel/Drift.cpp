#include "model/engine1681/pixel/Drift.h"

namespace welkin::ambient {

Drift::Drift(DriftOptions options, LifeSource from, Random random)
    : m_options(std::move(options)), m_from(std::move(from)), m_random(std::move(random)),
      m_bodies(seededPool<Body>(m_options.looks.empty() ? 0 : m_options.count, 1000, m_random)) {}

void Drift::update(const Tick& tick, const LifeAir& air, bool enabled) {
    m_now = tick.now;
    const Box& view = tick.view;
    for (Body& body : m_bodies) {
        const bool strayed = body.at.x < view.x - 40 || body.at.x > view.right() + 40 || body.at.y < view.y - 60 ||
                             body.at.y > view.bottom() + 30;
        body.visible = enabled && (!(body.waiting || strayed) || trySpawn(body, tick, air.wind));
        body.waiting = !body.visible || !step(body, tick);
    }
}

Sprites Drift::sprites() const {
    Sprites sprites;
    for (int index = 0; index < std::ssize(m_bodies); ++index) {
        const Body& body = m_bodies[index];
        const TextureKeys& look = wornBy(index, m_options.looks);
        if (!body.visible || look.empty()) continue;
        sprites.push_back(
            {look[frameOf(body, look.size())], snapped(body.at, m_options.snap), m_options.depth, index, body.born});
    }
    return sprites;
}

bool Drift::trySpawn(Body& body, const Tick& tick, double wind) {
    if (m_random() > 0.08) return false;
    const bool spread = body.waiting && m_random() < 0.5;
    const std::optional<Box> box = m_from ? m_from(tick.view, m_random) : std::nullopt;
    if (!box && m_options.sourceOnly) return false;
    body.fromBox = box.has_value();
    body.landed.reset();
    body.born = tick.now;
    if (box)
        spawnInBox(body, *box, wind);
    else
        spawnInView(body, tick.view, wind, spread);
    return true;
}

void Drift::spawnInBox(Body& body, const Box& box, double wind) {
    body.at.x = box.x + m_random() * box.w;
    body.at.y = box.y + m_random() * box.h;
    if (m_options.kind == DriftKind::Ember || m_options.kind == DriftKind::Ash) {
        const bool ember = m_options.kind == DriftKind::Ember;
        body.velocity.x = 2 + 10 * wind * m_random();
        body.velocity.y = ember ? -10 - 12 * m_random() : -3 - 5 * m_random();
        body.end = ember ? body.at.y - 16 - 30 * m_random() : body.at.y - 30 - 40 * m_random();
        return;
    }
    body.velocity.x = 2 + 14 * wind * (0.5 + m_random());
    body.velocity.y = 9 + 7 * m_random();
    body.end = box.bottom() + 10 + 22 * m_random();
}

void Drift::spawnInView(Body& body, const Box& view, double wind, bool spread) {
    body.at.x = view.x - 20 + m_random() * (view.w + 30);
    if (m_options.kind == DriftKind::Ember) {
        body.at.y = spread ? view.y + m_random() * view.h : view.bottom() + 2;
        body.velocity.x = 8 * wind * m_random();
        body.velocity.y = -10 - 12 * m_random();
        body.end = view.y + 0.6 * m_random() * view.h;
    } else if (m_options.kind == DriftKind::Mote) {
        body.at.y = view.y + m_random() * view.h;
        body.velocity.x = 4 * (m_random() - 0.5);
        body.velocity.y = 3 * (m_random() - 0.5);
    } else {
        body.at.y = spread ? view.y + m_random() * view.h : view.y - 6 - 20 * m_random();
        body.velocity.x = 4 + 16 * wind * (0.5 + m_random());
        body.velocity.y = 6 + 8 * m_random();
        body.end = view.bottom() + 10;
    }
}

bool Drift::step(Body& body, const Tick& tick) {
    const auto wave = [&](double period) { return std::sin(tick.now.count() / period + body.seed); };
    const auto bob = [&] { return std::cos(tick.now.count() / 900 + body.seed); };
    const auto move = [&](double extraX, double extraY) {
        body.at.x += tick.travel(body.velocity.x + extraX);
        body.at.y += tick.travel(body.velocity.y + extraY);
    };
    switch (m_options.kind) {
    case DriftKind::Leaf:
        if (body.landed) return tick.now - *body.landed <= Milliseconds(1600);
        move(10 * wave(260), 0);
        if (body.at.y >= body.end) {
            body.at.y = body.end;
            body.landed = tick.now;
        }
        return true;
    case DriftKind::Ember: move(4 * wave(300), 0); return body.at.y - body.end >= -12;
    case DriftKind::Mote: move(2 * wave(700), 2 * bob()); return m_random() >= tick.dt.count() / 9000;
    case DriftKind::Ash:
    case DriftKind::Seed: break;
    }
    if (m_options.kind == DriftKind::Ash && body.fromBox) {
        move(3 * wave(500), 0);
        return body.at.y >= body.end;
    }
    move(7 * wave(700), bob());
    return body.at.y <= body.end;
}

std::size_t Drift::frameOf(const Body& body, std::size_t frames) const {
    if (m_options.kind == DriftKind::Leaf && !body.landed)
        return static_cast<std::size_t>(wrap(std::floor(m_now.count() / 140 + body.seed), frames));
    const double left = body.at.y - body.end;
    if (m_options.kind != DriftKind::Ember || left >= 20) return 0;
    return std::min<std::size_t>(left < 0 ? 2 : 1, frames - 1);
}

} // namespace welkin::ambient
