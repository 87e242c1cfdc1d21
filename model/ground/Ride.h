#pragma once

#include "model/ground/RailNetwork.h"

namespace welkin::ground {

/// The way that a train takes from a place, with each switch as it is set at the start.
class Ride {
public:
    /// The network must outlive it.
    Ride(const RailNetwork& network, const RailPlace& start, double farthest);

    /// `farthest`, unless the line ends sooner.
    double length() const { return m_length; }
    /// Kept within the length.
    RailPlace placeAt(double metres) const;
    /// Past the end of the line it goes straight on, and level.
    Pose poseAt(double metres) const;

private:
    struct Leg {
        double begin = 0;
        RailPlace place;
    };

    const RailNetwork* m_network;
    std::vector<Leg> m_legs;
    double m_length = 0;
};

} // namespace welkin::ground
