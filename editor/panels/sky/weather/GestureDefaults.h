#pragma once

#include "model/weather/Field.h"

/// What a gesture in the Weather panel means, beyond its one value.
namespace welkin::gesture_defaults {

/// With the cover, the height and the depth that are usual for the genus.
CloudLayer newLayer(Genus genus);
/// Another genus brings its usual cover and depth.
CloudLayer turnedInto(const CloudLayer& layer, Genus genus);
/// Of the genus that is usual at that height.
CloudLayer newLayerAt(Metres base);
/// Whoever picks rain, or turns it up, wants to see it fall.
void set(Conditions& conditions, Field field, float value);

} // namespace welkin::gesture_defaults
