#pragma once

#include "model/viewing/moment/Shot.h"

/// What a picture needs to know of a scenery's own ground.
namespace welkin {

/// Whether enough has been read to show.
bool isDrawable(const ground::Ground& ground);
/// Whether that is not so yet, but will be.
bool isAwaited(const ground::Ground& ground);
/// Whether the Moment names this ground, and it can be drawn.
bool isGroundOf(const Moment& moment, const ground::Ground* ground);
/// Where the game would start on a drawable ground.
Camera startingCamera(const ground::Ground& ground);

/// Words for a picture that say where it is not what the game will show. Empty for none.
QString pictureCaveat(const Shot& shot);

} // namespace welkin
