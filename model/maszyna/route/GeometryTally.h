#pragma once

#include "model/maszyna/route/Digest.h"
#include "model/maszyna/route/GeometryListener.h"

#include <utility>

namespace welkin::scenery {

/// All that a scan keeps of the geometry in a stretch of a scenery.
struct GeometryTally {
    Digest digest; ///< Of the values, so that spacing, comments and letter case do not count.
    std::size_t shapes = 0;
    std::size_t tracks = 0;

    void append(const GeometryTally& later);
};

class GeometryCounter final : public GeometryListener {
public:
    /// What it has heard since the last call.
    GeometryTally take() { return std::exchange(m_tally, {}); }

    void pushOrigin(const glm::dvec3& offset) override;
    void popOrigin() override;
    void rotate(const glm::dvec3& degrees) override;
    bool wantsShapes(FileId /*file*/) override { return true; }
    void beginShape(std::string_view material, bool hasRange) override;
    void addTriangle(const Corners& corners) override;
    void addOmission(FileId file, const Omission& omission) override;
    void addTrack(ground::Track track, FileId file) override;
    void addWire(ground::Wire wire) override;
    void addModel() override;
    void addCamera(const WrittenCamera& camera) override;
    void setTrainset(std::optional<Stand> stand, FileId file) override;
    void addVehicle(Vehicle vehicle, FileId file) override;
    void addBinaryTerrain(std::string_view name) override;

private:
    template <typename... Values>
    void note(const Values&... values);

    GeometryTally m_tally;
};

} // namespace welkin::scenery
