#include "model/engine1681/pixel/ChimneySmoke.h"

namespace welkin::ambient {

Point puffOffset(Seconds age, double spent, double seed, double wind, const ChimneySmokeOptions& options) {
    const double seconds = age.count();
    return {2 * (seed - 0.5) + 2 * options.drift * (0.25 + wind) * seconds * spent +
                1.2 * std::sin(1.3 * seconds + 6 * seed),
            -options.rise * seconds * (1 - spent / 4)};
}

ChimneySmoke::ChimneySmoke(ChimneySmokeOptions options, Random random)
    : m_options(std::move(options)), m_random(std::move(random)) {
    if (m_options.frames.empty()) return;
    for (const Point mouth : m_options.mouths)
        m_chimneys.push_back({snapped(mouth, true), seededPool<Puff>(m_options.puffs, 1, m_random)});
}

void ChimneySmoke::update(const Tick& tick, const LifeAir& air, bool enabled) {
    m_now = tick.now;
    m_wind = air.wind;
    const Box& view = tick.view;
    for (Chimney& chimney : m_chimneys) {
        const auto [x, y] = chimney.mouth;
        const bool working =
            enabled && x > view.x - 40 && x < view.right() + 40 && y > view.y - 20 && y < view.bottom() + 120;
        if (working && (!chimney.due || m_now >= *chimney.due)) puffFrom(chimney);
        for (Puff& puff : chimney.puffs)
            if (!working || (puff.born && m_now - *puff.born >= m_options.lifeMs)) puff.born.reset();
    }
}

Sprites ChimneySmoke::sprites() const {
    Sprites sprites;
    int body = -1;
    for (const Chimney& chimney : m_chimneys) {
        for (const Puff& puff : chimney.puffs) {
            ++body;
            if (!puff.born) continue;
            const Milliseconds age = m_now - *puff.born;
            const double spent = saturate(age / m_options.lifeMs);
            const Point offset = puffOffset(age, spent, puff.seed, m_wind, m_options);
            sprites.push_back({wornBy(static_cast<std::size_t>(spent * m_options.frames.size()), m_options.frames),
                               snapped({chimney.mouth.x + offset.x, chimney.mouth.y + offset.y}, m_options.snap),
                               m_options.depth, body, *puff.born, Anchor::BottomCentre});
        }
    }
    return sprites;
}

void ChimneySmoke::puffFrom(Chimney& chimney) {
    const auto free = std::ranges::find_if(chimney.puffs, [](const Puff& puff) { return !puff.born; });
    if (free != chimney.puffs.end()) *free = {m_random(), m_now};
    chimney.due = m_now + m_options.puffEveryMs * (0.7 + 0.6 * m_random());
}

} // namespace welkin::ambient
