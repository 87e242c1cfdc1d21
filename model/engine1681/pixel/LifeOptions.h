#pragma once

#include "model/base/Units.h"
#include "model/engine1681/pixel/Geometry.h"
#include "model/engine1681/pixel/Interval.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

/// The engine's `from`, `home` and `random` are functions, so they are given to the effects' constructors instead.
namespace welkin::ambient {

using TextureKeys = std::vector<std::string>;
using TexturePair = std::array<std::string, 2>;

inline constexpr double lifeDepth = 900000;

enum class DriftKind { Leaf, Seed, Ember, Ash, Mote };

struct DriftOptions {
    DriftKind kind = DriftKind::Leaf;
    int count = 0;
    std::vector<TextureKeys> looks;
    bool sourceOnly = false;
    double depth = lifeDepth;
    bool snap = true;

    bool operator==(const DriftOptions&) const = default;
};

struct BirdsOptions {
    Interval<int> flock;
    Interval<Seconds> everyS;
    TexturePair frames;
    std::optional<std::string> shadow;
    int maxFlock = 6;
    double maxNight = 0.5;
    Interval<Milliseconds> firstMs{Milliseconds(3000), Milliseconds(9000)};
    double depth = 950000;
    double shadowDepth = -999980;
    bool snap = true;

    bool operator==(const BirdsOptions&) const = default;
};

struct ButterfliesOptions {
    int count = 0;
    std::vector<TexturePair> looks; ///< Open, then shut.
    double maxNight = 0.4;
    double depth = lifeDepth;
    bool snap = true;

    bool operator==(const ButterfliesOptions&) const = default;
};

/// The night does not darken what is on the screen layer.
enum class FireflyLayer { Screen, World };

struct FirefliesOptions {
    int count = 0;
    TexturePair frames; ///< Dim, then lit.
    FireflyLayer layer = FireflyLayer::Screen;
    double depth = lifeDepth;
    bool snap = true;

    bool operator==(const FirefliesOptions&) const = default;
};

struct ChimneySmokeOptions {
    std::vector<Point> mouths;
    TextureKeys frames;
    int puffs = 7; ///< For each mouth.
    Milliseconds puffEveryMs{650};
    Milliseconds lifeMs{4600};
    double rise = 7; ///< Pixels a second.
    double drift = 9;
    double depth = lifeDepth;
    bool snap = true;

    bool operator==(const ChimneySmokeOptions&) const = default;
};

} // namespace welkin::ambient
