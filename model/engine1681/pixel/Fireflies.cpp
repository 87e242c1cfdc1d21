#include "model/engine1681/pixel/Fireflies.h"

namespace welkin::ambient {

Glow fireflyGlow(Seconds time) {
    const double phase = wrap(0.45 * time.count(), 1);
    if (phase < 0.18) return Glow::Lit;
    return phase < 0.26 || phase > 0.94 ? Glow::Dim : Glow::Dark;
}

Point fireflyOffset(Seconds time) {
    const double seconds = time.count();
    return {9 * std::sin(0.7 * seconds) + 3 * std::sin(1.9 * seconds), 5 * std::cos(0.5 * seconds)};
}

int firefliesOut(int count, double night) {
    return night >= 0.5 ? static_cast<int>(jsRound(count * std::min(1., (night - 0.5) / 0.35))) : 0;
}

Fireflies::Fireflies(FirefliesOptions options, LifeSource home, Random random)
    : m_options(std::move(options)), m_home(std::move(home)), m_random(std::move(random)),
      m_fireflies(seededPool<Firefly>(m_options.count, 10000, m_random)) {}

void Fireflies::update(const Tick& tick, const LifeAir& air, bool enabled) {
    m_now = tick.now;
    const int outCount = enabled ? firefliesOut(m_options.count, air.night) : 0;
    for (int index = 0; Firefly & firefly : m_fireflies) {
        const bool out = index++ < outCount;
        if (!out || (firefly.home && !pointInView(*firefly.home, tick.view, 30))) firefly.home.reset();
        if (out && !firefly.home) seekHome(firefly, tick);
    }
}

Sprites Fireflies::sprites() const {
    Sprites sprites;
    for (int index = 0; index < std::ssize(m_fireflies); ++index) {
        const Firefly& firefly = m_fireflies[index];
        const Seconds time = m_now + Milliseconds(firefly.seed);
        const Glow glow = fireflyGlow(time);
        if (!firefly.home || glow == Glow::Dark) continue;
        const Point offset = fireflyOffset(time);
        sprites.push_back({m_options.frames[glow == Glow::Lit ? 1 : 0],
                           snapped({firefly.home->x + offset.x, firefly.home->y + offset.y}, m_options.snap),
                           m_options.depth, index, firefly.born, Anchor::Centre});
    }
    return sprites;
}

void Fireflies::seekHome(Firefly& firefly, const Tick& tick) {
    if (m_random() > 0.05) return;
    const std::optional<Box> box = m_home(tick.view, m_random);
    if (!box) return;
    const double x = box->centre().x + 24 * (m_random() - 0.5);
    firefly.home = {x, box->centre().y - 4 - 16 * m_random()};
    firefly.born = tick.now;
}

} // namespace welkin::ambient
