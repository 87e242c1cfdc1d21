#include "model/maszyna/route/GeometryTally.h"

#include "model/maszyna/events/Mention.h"

namespace welkin::scenery {
namespace {

/// Fingerprints are stored, so these keep their numbers.
enum class Statement {
    Origin,
    EndOrigin,
    Rotate,
    Shape,
    Omitted,
    Track,
    Wire,
    Model,
    Camera,
    Trainset,
    Vehicle,
    Terrain
};

template <typename Value>
void addTo(Digest& digest, const Value& value) {
    if constexpr (std::is_same_v<Value, glm::dvec3>) {
        for (const double each : {value.x, value.y, value.z}) digest.addNumber(each);
    } else if constexpr (std::is_floating_point_v<Value>) {
        digest.addNumber(value);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        digest.add(keyOf(value));
    } else {
        digest.add(static_cast<std::uint64_t>(value));
    }
}

} // namespace

void GeometryTally::append(const GeometryTally& later) {
    digest.append(later.digest);
    shapes += later.shapes;
    tracks += later.tracks;
}

template <typename... Values>
void GeometryCounter::note(const Values&... values) {
    (addTo(m_tally.digest, values), ...);
}

void GeometryCounter::pushOrigin(const glm::dvec3& offset) {
    note(Statement::Origin, offset);
}

void GeometryCounter::popOrigin() {
    note(Statement::EndOrigin);
}

void GeometryCounter::rotate(const glm::dvec3& degrees) {
    note(Statement::Rotate, degrees);
}

void GeometryCounter::beginShape(std::string_view material, bool hasRange) {
    ++m_tally.shapes;
    note(Statement::Shape, material, hasRange);
}

void GeometryCounter::addTriangle(const Corners& corners) {
    note(corners[0], corners[1], corners[2]);
}

void GeometryCounter::addOmission(FileId /*file*/, const Omission& omission) {
    m_tally.shapes += omission.items;
    note(Statement::Omitted, omission.digest);
}

void GeometryCounter::addTrack(ground::Track track, FileId /*file*/) {
    ++m_tally.tracks;
    note(Statement::Track, track.name, track.kind, track.surroundings, track.isVisible, track.width);
    if (track.bed) note(track.bed->height, track.bed->side, track.bed->slope);
    for (const ground::Path& path : track.paths)
        note(path.start, path.startControl, path.endControl, path.end, path.startRoll, path.endRoll);
}

void GeometryCounter::addWire(ground::Wire wire) {
    note(Statement::Wire, wire.contactStart, wire.contactEnd, wire.messengerStart, wire.messengerEnd, wire.sag,
         wire.sections, wire.hasMessenger);
}

void GeometryCounter::addModel() {
    note(Statement::Model);
}

void GeometryCounter::addCamera(const WrittenCamera& camera) {
    note(Statement::Camera, camera.position, camera.angles, camera.slot.value_or(-1), camera.isSlotImplied);
}

void GeometryCounter::setTrainset(std::optional<Stand> stand, FileId /*file*/) {
    note(Statement::Trainset);
    if (stand) note(stand->track, stand->offset);
}

void GeometryCounter::addVehicle(Vehicle vehicle, FileId /*file*/) {
    note(Statement::Vehicle, vehicle.name, vehicle.stand.track, vehicle.stand.offset, vehicle.isDriven);
}

void GeometryCounter::addBinaryTerrain(std::string_view name) {
    note(Statement::Terrain, name);
}

} // namespace welkin::scenery
