#pragma once

#include "model/base/files/Abridgement.h"
#include "model/base/files/Span.h"
#include "model/ground/Route.h"

#include <glm/geometric.hpp>

#include <array>

namespace welkin::scenery {

/// No coordinate is further from 0. The game's world is a quarter of that.
inline constexpr double worldReach = 1e6;

/// False for NaN too.
inline bool isInWorld(const glm::dvec3& point) {
    return std::abs(point.x) <= worldReach && std::abs(point.y) <= worldReach && std::abs(point.z) <= worldReach;
}

using Corners = std::array<glm::dvec3, 3>;

/// As the game has it: without any area at all.
inline bool isDegenerate(const Corners& corners) {
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]) == glm::dvec3(0);
}

/// Hears a scenery's geometry as it is written: in the game's axes and its file's encoding, and not yet moved by
/// `origin` or `rotate`.
class GeometryListener {
public:
    struct WrittenCamera {
        glm::dvec3 position{0};
        glm::dvec3 angles{0}; ///< Pitch, yaw and roll.
        std::optional<int> slot;
        bool isSlotImplied = false; ///< The game reads the `endcamera` after three angles as slot 0.
    };

    /// A distance along a track.
    struct Stand {
        std::string track;
        double offset = 0;
    };

    struct Vehicle {
        std::string name;
        Stand stand; ///< Meaningless in a trainset.
        bool isDriven = false;
    };

    virtual ~GeometryListener() = default;

    virtual void pushOrigin(const glm::dvec3& offset) = 0;
    virtual void popOrigin() = 0;
    virtual void rotate(const glm::dvec3& degrees) = 0;

    /// Whether the triangles of a node in that file are worth reading.
    virtual bool wantsShapes(FileId file) = 0;
    virtual void beginShape(std::string_view material, bool hasRange) = 0;
    virtual void addTriangle(const Corners& corners) = 0;
    /// Sound nodes of triangles that were left on the disk.
    virtual void addOmission(FileId file, const Omission& omission) = 0;

    virtual void addTrack(ground::Track track, FileId file) = 0;
    virtual void addWire(ground::Wire wire) = 0;
    virtual void addModel() = 0;
    virtual void addCamera(const WrittenCamera& camera) = 0;
    /// Nothing ends one.
    virtual void setTrainset(std::optional<Stand> stand, FileId file) = 0;
    virtual void addVehicle(Vehicle vehicle, FileId file) = 0;
    virtual void addBinaryTerrain(std::string_view name) = 0;
};

} // namespace welkin::scenery
