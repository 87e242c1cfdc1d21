#include "model/engine1681/pixel/Birds.h"

namespace welkin::ambient {

int birdFrame(Milliseconds now, double seed, Milliseconds beat) {
    const double count = wrap(std::floor((now.count() + seed) / beat.count()), 8);
    return count == 1 || count == 3 ? 1 : 0;
}

Point flockSlot(int index, double vx, double behind, double aside) {
    const double rank = std::ceil(index / 2.);
    return {(vx < 0 ? rank : -rank) * (6 + 3 * behind), (index % 2 == 1 ? rank : -rank) * (4 + 2 * aside)};
}

Birds::Birds(BirdsOptions options, Random random)
    : m_options(std::move(options)), m_random(std::move(random)),
      m_birds(seededPool<Bird>(m_options.maxFlock, 1000, m_random)) {}

void Birds::update(const Tick& tick, const LifeAir& air, bool enabled) {
    if (!m_due) m_due = tick.now + m_options.firstMs.at(m_random());
    if (!enabled)
        m_flying = 0;
    else if (m_flying > 0)
        fly(tick);
    else if (tick.now >= *m_due && air.night < m_options.maxNight)
        launch(tick, air.wind);
}

Sprites Birds::sprites() const {
    Sprites sprites;
    for (int index = 0; index < m_flying; ++index) {
        const Bird& bird = m_birds[index];
        sprites.push_back(
            {m_options.frames[bird.frame], bird.drawnAt, m_options.depth, index, m_launched, Anchor::Centre});
        if (m_options.shadow)
            sprites.push_back(
                {*m_options.shadow, bird.shadowAt, m_options.shadowDepth, index, m_launched, Anchor::Centre});
    }
    return sprites;
}

void Birds::launch(const Tick& tick, double wind) {
    const Box& view = tick.view;
    const auto [fewest, most] = m_options.flock;
    const double size = fewest + std::floor(m_random() * (most - fewest + 1.));
    m_flying = static_cast<int>(std::clamp<double>(size, 0, m_birds.size()));
    const bool fromLeft = m_random() < 0.5 + 0.3 * wind;
    const double speed = 34 + 18 * m_random() + 14 * wind;
    m_leader = {fromLeft ? view.x - 30 : view.right() + 30, view.y + view.h * (0.1 + 0.7 * m_random())};
    m_velocity = {fromLeft ? speed : -speed, 0.35 * speed * (m_random() - 0.5)};
    m_height = 46 + 40 * m_random();
    for (int index = 0; index < m_flying; ++index) {
        const double behind = m_random();
        m_birds[index].slot = flockSlot(index, m_velocity.x, behind, m_random());
    }
    m_launched = tick.now;
    m_due = tick.now + m_options.everyS.at(m_random());
}

void Birds::fly(const Tick& tick) {
    m_leader.x += tick.travel(m_velocity.x);
    m_leader.y += tick.travel(m_velocity.y);
    for (int index = 0; index < m_flying; ++index) {
        Bird& bird = m_birds[index];
        bird.drawnAt = snapped({m_leader.x + bird.slot.x, m_leader.y + bird.slot.y}, m_options.snap);
        bird.shadowAt = {bird.drawnAt.x + jsRound(m_height / 4), bird.drawnAt.y + jsRound(m_height)};
        bird.frame = birdFrame(tick.now, bird.seed);
    }
    if (!pointInView(m_leader, tick.view, 120)) m_flying = 0;
}

} // namespace welkin::ambient
