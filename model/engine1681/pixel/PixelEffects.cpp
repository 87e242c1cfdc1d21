#include "model/engine1681/pixel/PixelEffects.h"

namespace welkin::ambient {

PixelEffects::PixelEffects(LifeColors colours) : lifeColors(std::move(colours)) {
    Textures painted;
    weather.looks = paintWeatherArt(painted);
    const LifeArt art = paintLifeArt(painted, lifeColors);
    drifts = {{DriftKind::Leaf, 16, art.leaves},
              {DriftKind::Seed, 6, art.seeds},
              {DriftKind::Ember, 5, art.embers, true},
              {DriftKind::Ash, 2, art.ash, true},
              {DriftKind::Mote, 4, art.motes, true}};
    birds = {{2, 6}, {Seconds(10), Seconds(26)}, art.bird, art.birdShadow};
    butterflies = {8, art.butterflies};
    fireflies = {36, art.firefly};
    smoke.frames = art.puffs;
}

} // namespace welkin::ambient
