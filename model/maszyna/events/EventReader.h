#pragma once

#include "model/maszyna/Scenery.h"

namespace welkin::scenery {

/// Gives the contents, which have their starting weather already, their `WeatherEvents`, and checks them.
void readEvents(const Scenery& scenery, DocumentContents& contents, const DiagnosticSink& sink);

} // namespace welkin::scenery
