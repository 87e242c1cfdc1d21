#pragma once

#include "model/engine1681/pixel/PixelMoment.h"

namespace welkin {

class Codec;

void walkVillage(const Codec& codec, ambient::PixelMoment& moment);

/// Drops what cannot change the picture, so that a Moment gives away no more of a game than its picture does.
void keepOnlyWhatShows(ambient::PixelMoment& moment);

bool hasWhatVersionOneLacks(const ambient::PixelMoment& moment);

} // namespace welkin
