#pragma once

#include "model/maszyna/route/GeometryListener.h"

namespace welkin::scenery {

/// From the game's axes, in which x points west.
inline ground::Point fromGameAxes(const glm::dvec3& point) {
    return {-point.x, point.y, point.z};
}

/// Collects a scenery's cameras and trains. Names are in UTF-8.
class Viewpoints {
public:
    void addCamera(const GeometryListener::WrittenCamera& written);
    void setTrainset(std::optional<GeometryListener::Stand> stand);
    void addVehicle(GeometryListener::Vehicle vehicle);

    /// The start comes first: the camera of slot 0, or else the first train with a driver, the first visible track,
    /// or that place on the terrain.
    std::vector<ground::Viewpoint> on(const std::vector<ground::Track>& tracks,
                                      const std::optional<ground::Point>& terrain) const;

private:
    std::vector<ground::Viewpoint> m_cameras;
    std::optional<std::size_t> m_startCamera;
    int m_lastSlot = -1;
    std::vector<GeometryListener::Vehicle> m_trains; ///< Each under the name of its first vehicle.
    std::optional<GeometryListener::Stand> m_trainset;
    bool m_trainsetHasVehicle = false;
};

} // namespace welkin::scenery
