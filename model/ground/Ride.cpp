#include "model/ground/Ride.h"

#include <algorithm>

namespace welkin::ground {

Ride::Ride(const RailNetwork& network, const RailPlace& start, double farthest) : m_network(&network) {
    for (std::optional place = start; place; place = network.after(*place)) {
        m_legs.push_back({m_length, *place});
        m_length += place->isForwards ? network.rails()[place->rail].length - place->metres : place->metres;
        if (m_length >= farthest) break;
    }
    m_length = std::min(m_length, farthest);
}

RailPlace Ride::placeAt(double metres) const {
    metres = std::clamp(metres, 0., std::max(m_length, 0.));
    const Leg& leg = *std::prev(std::ranges::upper_bound(m_legs, metres, {}, &Leg::begin));
    RailPlace place = leg.place;
    place.metres += place.isForwards ? metres - leg.begin : leg.begin - metres;
    place.metres = std::clamp(place.metres, 0., m_network->rails()[place.rail].length);
    return place;
}

Pose Ride::poseAt(double metres) const {
    Pose pose = m_network->poseAt(placeAt(metres));
    pose.point += glm::dvec3(pose.direction.x, 0, pose.direction.z) * std::max(metres - m_length, 0.);
    return pose;
}

} // namespace welkin::ground
