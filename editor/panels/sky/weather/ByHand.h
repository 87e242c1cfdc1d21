#pragma once

#include "model/weather/Field.h"

/// What a gesture in the Weather panel means, beyond its one value.
namespace welkin::by_hand {

/// A sheet covers the sky, and other clouds are scattered.
CloudLayer newLayer(Genus genus);
/// Of the genus that is usual at that height.
CloudLayer newLayerAt(Metres base);
/// Whoever picks rain, or turns it up, wants to see it fall.
void set(Conditions& conditions, Field field, float value);

} // namespace welkin::by_hand
