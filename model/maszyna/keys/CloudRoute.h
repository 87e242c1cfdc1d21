#pragma once

#include "model/maszyna/events/Traces.h"

namespace welkin::scenery {

/// A change of clouds that the game makes smoothly: both lists have the same genera in the same order, lowest first.
struct CloudLeg {
    Layers from;
    Layers to;
};

/// The legs by which the game gets from one sky to another, and is never visibly emptier than the emptier of the two.
/// Most changes take one. Each leg starts with what the last ends with, but for traces. The skies given have none.
std::vector<CloudLeg> cloudRoute(const Layers& from, const Layers& to);

} // namespace welkin::scenery
