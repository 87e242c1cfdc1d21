#pragma once

#include "model/ground/Route.h"

#include <array>

namespace welkin::ground {

/// Where a train stands, and which way it faces.
struct RailPlace {
    std::size_t rail = 0;
    double metres = 0; ///< From the start of that rail's path.
    bool isForwards = true;

    RailPlace turnedRound() const { return {rail, metres, !isForwards}; }
};

struct Pose {
    Point point{0};
    glm::dvec3 direction{0, 0, 1};
};

/// A route's rail tracks, joined where their ends meet.
class RailNetwork {
public:
    /// One path of a track.
    struct Rail {
        Path path;
        double length = 0;
        bool isBranch = false;               ///< A switch's second path, which it is not set to at the start.
        std::array<std::size_t, 2> joints{}; ///< At its start and at its end.
    };

    explicit RailNetwork(const Route& route);

    const std::vector<Rail>& rails() const { return m_rails; }
    /// For each joint, the rails that meet there.
    const std::vector<std::vector<std::size_t>>& joints() const { return m_joints; }

    Pose poseAt(const RailPlace& place) const;
    /// The nearest place as seen from above, facing more along `direction` than against it. Nothing without rails.
    std::optional<RailPlace> nearestTo(const Pose& pose) const;
    /// Where a train enters the next rail. Nothing at the end of the line.
    std::optional<RailPlace> after(const RailPlace& place) const;

private:
    std::vector<Rail> m_rails;
    std::vector<std::vector<std::size_t>> m_joints;
};

} // namespace welkin::ground
