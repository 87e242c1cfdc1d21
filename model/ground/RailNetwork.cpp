#include "model/ground/RailNetwork.h"

#include "model/ground/Curve.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace welkin::ground {
namespace {

/// Ends that lie this close are one joint. Sceneries are written with a few decimals.
constexpr double jointReach = 0.05;

/// Numbers places, and gives those within reach of each other the same number.
class JointFinder {
public:
    std::size_t jointAt(const Point& place) {
        const Cell lowest = cellOf(place - jointReach);
        const Cell highest = cellOf(place + jointReach);
        for (std::int64_t east = lowest.first; east <= highest.first; ++east) {
            const auto last = m_byCell.upper_bound({east, highest.second});
            for (auto each = m_byCell.lower_bound({east, lowest.second}); each != last; ++each)
                if (glm::distance(m_places[each->second], place) <= jointReach) return each->second;
        }
        m_byCell.emplace(cellOf(place), m_places.size());
        m_places.push_back(place);
        return m_places.size() - 1;
    }

private:
    using Cell = std::pair<std::int64_t, std::int64_t>;

    static Cell cellOf(const Point& place) { return {std::llround(place.x), std::llround(place.z)}; }

    std::multimap<Cell, std::size_t> m_byCell;
    std::vector<Point> m_places;
};

double levelDistance(const Point& one, const Point& other) {
    return std::hypot(one.x - other.x, one.z - other.z);
}

/// Samples the path, and then ever more finely round the best sample.
double parameterNearest(const Path& path, const Point& place) {
    constexpr int rounds = 6;
    constexpr int samplesEachWay = 6;
    double best = 0.5;
    double step = 0.5;
    for (int round = 0; round < rounds; ++round) {
        step /= samplesEachWay;
        const double middle = best;
        for (int sample = -samplesEachWay; sample <= samplesEachWay; ++sample) {
            const double t = std::clamp(middle + sample * step, 0., 1.);
            if (levelDistance(pointAt(path, t), place) < levelDistance(pointAt(path, best), place)) best = t;
        }
    }
    return best;
}

} // namespace

RailNetwork::RailNetwork(const Route& route) {
    JointFinder finder;
    for (const Track& track : route.tracks) {
        if (track.kind != TrackKind::Rail) continue;
        for (const Path& path : track.paths) {
            const double length = lengthOf(path);
            if (length <= jointReach) continue;
            const std::array joints{finder.jointAt(path.start), finder.jointAt(path.end)};
            for (const std::size_t joint : joints) {
                m_joints.resize(std::max(m_joints.size(), joint + 1));
                m_joints[joint].push_back(m_rails.size());
            }
            m_rails.push_back({path, length, &path != &track.paths.front(), joints});
        }
    }
}

Pose RailNetwork::poseAt(const RailPlace& place) const {
    const Path& path = m_rails[place.rail].path;
    const double t = parameterAt(path, place.metres);
    return {pointAt(path, t), directionAt(path, t) * (place.isForwards ? 1. : -1.)};
}

std::optional<RailPlace> RailNetwork::nearestTo(const Pose& pose) const {
    // No rail is nearer than its start less its length, nor the nearest farther than any start.
    double least = std::numeric_limits<double>::infinity();
    for (const Rail& rail : m_rails) least = std::min(least, levelDistance(rail.path.start, pose.point) + jointReach);
    std::optional<RailPlace> nearest;
    for (std::size_t index = 0; index < m_rails.size(); ++index) {
        const Path& path = m_rails[index].path;
        if (levelDistance(path.start, pose.point) - m_rails[index].length > least) continue;
        const double t = parameterNearest(path, pose.point);
        const double distance = levelDistance(pointAt(path, t), pose.point);
        if (distance >= least) continue;
        least = distance;
        nearest = {index, lengthOf(path, 0, t), glm::dot(directionAt(path, t), pose.direction) >= 0};
    }
    return nearest;
}

std::optional<RailPlace> RailNetwork::after(const RailPlace& place) const {
    const Rail& present = m_rails[place.rail];
    const std::size_t joint = present.joints.at(place.isForwards ? 1 : 0);
    const glm::dvec3 heading = place.isForwards ? directionAt(present.path, 1) : -directionAt(present.path, 0);
    std::optional<RailPlace> next;
    std::pair<bool, double> best(false, 0);
    for (const std::size_t index : m_joints[joint]) {
        const Rail& rail = m_rails[index];
        const bool isForwards = rail.joints[0] == joint;
        const double straightness =
            glm::dot(heading, isForwards ? directionAt(rail.path, 0) : -directionAt(rail.path, 1));
        // A train cannot turn back at the toe of a switch.
        const std::pair merit(!rail.isBranch, straightness);
        if (straightness <= 0 || merit <= best) continue;
        best = merit;
        next = {index, isForwards ? 0 : rail.length, isForwards};
    }
    return next;
}

} // namespace welkin::ground
