#pragma once

#include "model/ground/TileKey.h"

#include <span>
#include <unordered_map>

namespace welkin::ground {

/// A smooth land without end, which passes close to some known points. Each of a few grids keeps the mean height of
/// the points round its nodes. Where a fine grid has no points, a coarser one shows through.
class Plain {
public:
    /// Without any points it lies at `level`.
    Plain(std::span<const Point> known, double level);

    double heightAt(const Place& place) const;

private:
    struct Node {
        double weight = 0;
        double weightedHeight = 0;
    };

    static constexpr std::array<double, 6> spacings{32768, 8192, 2048, 512, 128, 32};

    std::array<std::unordered_map<std::int64_t, Node>, spacings.size()> m_grids;
    double m_level;
};

} // namespace welkin::ground
