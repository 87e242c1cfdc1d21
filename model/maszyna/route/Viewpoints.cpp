#include "model/maszyna/route/Viewpoints.h"

#include "model/base/Arithmetic.h"
#include "model/ground/Curve.h"
#include "model/maszyna/events/Mention.h"

#include <unordered_map>

namespace welkin::scenery {
namespace {

using ground::Viewpoint;

Camera cameraAbove(const ground::Point& place, const glm::dvec3& direction) {
    return ground::cameraAt(place + glm::dvec3(0, ground::eyeHeight, 0), direction);
}

Camera cameraOn(const ground::Track& track, double offset) {
    const ground::Path& path = track.paths.front();
    const double t = ground::parameterAt(path, offset);
    return cameraAbove(ground::pointAt(path, t), ground::directionAt(path, t));
}

std::optional<Viewpoint> viewFromFirst(const std::vector<ground::Track>& tracks) {
    const auto first = std::ranges::min_element(tracks, {}, [](const ground::Track& track) {
        return std::pair(track.kind != ground::TrackKind::Rail, !track.isVisible);
    });
    if (first == tracks.end()) return std::nullopt;
    return Viewpoint{Viewpoint::Kind::Track, first->name, cameraOn(*first, 0)};
}

} // namespace

void Viewpoints::addCamera(const GeometryListener::WrittenCamera& written) {
    constexpr int slotCount = 10;
    const int slot = written.slot.value_or(written.isSlotImplied ? 0 : m_lastSlot + 1);
    if (slot >= slotCount) return;
    m_lastSlot = slot;
    if (slot == 0) m_startCamera = m_cameras.size();
    Camera camera;
    camera.position = fromGameAxes(written.position);
    // Yaw 0 looks south.
    camera.azimuth = static_cast<Degrees>(wrap(180 - written.angles.y, 360));
    camera.altitude = static_cast<Degrees>(std::clamp(written.angles.x, -90., 90.));
    // Those that push each other out of slot 0 are still places worth a look, and are counted instead.
    const std::string name = written.isSlotImplied ? std::to_string(m_cameras.size()) : std::to_string(slot);
    m_cameras.push_back({Viewpoint::Kind::Camera, name, camera});
}

void Viewpoints::setTrainset(std::optional<GeometryListener::Stand> stand) {
    m_trainset = std::move(stand);
    m_trainsetHasVehicle = false;
}

void Viewpoints::addVehicle(GeometryListener::Vehicle vehicle) {
    if (m_trainsetHasVehicle) {
        m_trains.back().isDriven |= vehicle.isDriven;
    } else if (m_trainset || vehicle.isDriven) {
        m_trainsetHasVehicle = m_trainset.has_value();
        vehicle.stand = m_trainset.value_or(vehicle.stand);
        m_trains.push_back(std::move(vehicle));
    }
}

std::vector<Viewpoint> Viewpoints::on(const std::vector<ground::Track>& tracks,
                                      const std::optional<ground::Point>& terrain) const {
    std::unordered_map<NameKey, const ground::Track*> railByName;
    for (const ground::Track& track : tracks)
        if (track.kind == ground::TrackKind::Rail && !m_trains.empty()) railByName[keyOf(track.name)] = &track;

    std::vector<Viewpoint> all = m_cameras;
    std::optional<std::size_t> start = m_startCamera;
    for (const GeometryListener::Vehicle& train : m_trains) {
        const auto track = railByName.find(keyOf(train.stand.track));
        if (track == railByName.end()) continue;
        if (!start && train.isDriven) start = all.size();
        all.push_back({Viewpoint::Kind::Train, train.name, cameraOn(*track->second, train.stand.offset)});
    }
    if (start) {
        const auto found = all.begin() + static_cast<std::ptrdiff_t>(*start);
        std::rotate(all.begin(), found, found + 1);
    } else if (const std::optional<Viewpoint> view = viewFromFirst(tracks)) {
        all.insert(all.begin(), *view);
    } else if (terrain) {
        all.insert(all.begin(), {Viewpoint::Kind::Terrain, {}, cameraAbove(*terrain, {0, 0, 1})});
    }
    return all;
}

} // namespace welkin::scenery
