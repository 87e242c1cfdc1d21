#include "model/ground/shapes/Plain.h"

#include <cmath>

namespace welkin::ground {
namespace {

/// Calls `visit(number, weight)` for the four nodes round a place. The weights add up to 1.
template <typename Visit>
void forNodesAround(const Place& place, double spacing, Visit visit) {
    const double column = std::floor(place.x / spacing);
    const double row = std::floor(place.y / spacing);
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    const double east = eased(place.x / spacing - column);
    const double north = eased(place.y / spacing - row);
    constexpr std::int64_t nextRow = 1 << 24;
    const std::int64_t first = std::int64_t(row) * nextRow + std::int64_t(column);
    visit(first, (1 - east) * (1 - north));
    visit(first + 1, east * (1 - north));
    visit(first + nextRow, (1 - east) * north);
    visit(first + nextRow + 1, east * north);
}

} // namespace

Plain::Plain(std::span<const Point> known, double level) : m_level(known.empty() ? level : 0) {
    for (const Point& point : known) m_level += point.y / known.size();
    for (std::size_t grid = 0; grid < spacings.size(); ++grid) {
        for (const Point& point : known) {
            forNodesAround(placeOf(point), spacings[grid], [&](std::int64_t number, double weight) {
                constexpr double leastWeight = 1e-3;
                Node& node = m_grids[grid][number];
                node.weight += weight + leastWeight;
                node.weightedHeight += (weight + leastWeight) * point.y;
            });
        }
    }
}

double Plain::heightAt(const Place& place) const {
    double height = m_level;
    for (std::size_t grid = 0; grid < spacings.size(); ++grid) {
        double change = 0;
        bool isKnown = false;
        forNodesAround(place, spacings[grid], [&](std::int64_t number, double weight) {
            const auto found = m_grids[grid].find(number);
            if (found == m_grids[grid].end()) return;
            change += weight * (found->second.weightedHeight / found->second.weight - height);
            isKnown = true;
        });
        if (!isKnown) break;
        height += change;
    }
    return height;
}

} // namespace welkin::ground
