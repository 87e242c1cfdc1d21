#pragma once

#include <map>
#include <optional>
#include <vector>

namespace welkin::ambient {

enum class SwayMode { Crown, Top, Hang, Tufts };

/// A part of a sprite's frame. The ends are exclusive.
struct SwayArea {
    int x0 = 0;
    int y0 = 0;
    int x1 = 0;
    int y1 = 0;
    double weight = 1; ///< Of a tuft.

    bool operator==(const SwayArea&) const = default;
};

struct SwayDef {
    SwayMode mode = SwayMode::Crown;
    double amp = 0;   ///< Pixels at wind 1.
    double speed = 0; ///< Cycles a second.
    double top = 0.5;
    std::optional<SwayArea> cloth;
    /// By variant. The list under no variant is the engine's `'*'`.
    std::map<std::optional<int>, std::vector<SwayArea>> tufts;

    bool operator==(const SwayDef&) const = default;
};

struct SwayPropOptions {
    int variant = 0;
    double phase = 0;
    double pace = 1;
    std::vector<int> rowWidths; ///< Empty if the pixels are unknown.

    bool operator==(const SwayPropOptions&) const = default;
};

struct SwayAir {
    double wind = 0;
    double gustSeconds = 7;
    double gustPx = 320;
    double minReach = 0;

    bool operator==(const SwayAir&) const = default;
};

} // namespace welkin::ambient
