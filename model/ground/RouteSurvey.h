#pragma once

#include "model/ground/FogReach.h"
#include "model/ground/RailNetwork.h"

#include <memory>

namespace welkin::ground {

/// What a map, a profile and a ride need of a route. It takes a while to make.
class RouteSurvey {
public:
    explicit RouteSurvey(std::shared_ptr<const Route> route);

    const Route& route() const { return *m_route; }
    const RailNetwork& network() const { return m_network; }
    const RailHeights& heights() const { return m_heights; }

    /// The shortest way by rail from the route's western end. Tracks that join no others lie as far as the crow flies.
    double chainageOf(const RailPlace& place) const;
    double longestChainage() const { return m_longestChainage; }

private:
    std::shared_ptr<const Route> m_route;
    RailNetwork m_network;
    RailHeights m_heights;
    std::vector<double> m_chainages; ///< Of each joint.
    double m_longestChainage = 0;
};

} // namespace welkin::ground
