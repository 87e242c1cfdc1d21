#include "model/engine1681/pixel/Butterflies.h"

namespace welkin::ambient {

Butterflies::Butterflies(ButterfliesOptions options, LifeSource home, Random random)
    : m_options(std::move(options)), m_home(std::move(home)), m_random(std::move(random)),
      m_butterflies(seededPool<Butterfly>(m_options.looks.empty() ? 0 : m_options.count, 1000, m_random)) {}

void Butterflies::update(const Tick& tick, const LifeAir& air, bool enabled) {
    m_now = tick.now;
    const bool out = enabled && air.night < m_options.maxNight;
    for (Butterfly& butterfly : m_butterflies) {
        if (!out || (butterfly.home && !pointInView(*butterfly.home, tick.view, 40))) butterfly.home.reset();
        if (out && !butterfly.home) seekHome(butterfly, tick);
        if (butterfly.home) flit(butterfly, tick, air.wind);
    }
}

Sprites Butterflies::sprites() const {
    Sprites sprites;
    for (int index = 0; index < std::ssize(m_butterflies); ++index) {
        const Butterfly& butterfly = m_butterflies[index];
        if (!butterfly.home) continue;
        const double clock = m_now.count() + butterfly.seed;
        const bool shut = wrap(std::floor(clock / 90), 3) == 0;
        Point at = snapped(butterfly.at, m_options.snap);
        if (std::sin(clock / 160) > 0) at.y -= 1;
        sprites.push_back({wornBy(index, m_options.looks)[shut ? 1 : 0], at, m_options.depth, index, butterfly.born,
                           Anchor::BottomCentre});
    }
    return sprites;
}

void Butterflies::seekHome(Butterfly& butterfly, const Tick& tick) {
    if (m_random() > 0.02) return;
    const std::optional<Box> box = m_home(tick.view, m_random);
    if (!box) return;
    butterfly.home = box->centre();
    butterfly.at.x = butterfly.home->x + 16 * (m_random() - 0.5);
    butterfly.at.y = butterfly.home->y - 6 - 6 * m_random();
    butterfly.target = butterfly.at;
    butterfly.born = tick.now;
}

void Butterflies::flit(Butterfly& butterfly, const Tick& tick, double wind) {
    if (!butterfly.due || tick.now >= *butterfly.due) {
        butterfly.target.x = butterfly.home->x + 34 * (m_random() - 0.5) + 6 * wind;
        butterfly.target.y = butterfly.home->y - 4 - 14 * m_random();
        butterfly.due = tick.now + Milliseconds(500) + Milliseconds(1400) * m_random();
    }
    const double share = std::min(1., tick.travel(2.4));
    butterfly.at.x += (butterfly.target.x - butterfly.at.x) * share;
    butterfly.at.y += (butterfly.target.y - butterfly.at.y) * share;
}

} // namespace welkin::ambient
