#pragma once

#include "model/document/Document.h"
#include "model/viewing/moment/Shot.h"

#include <memory>

namespace welkin {

/// That of a village is the sky that stands for its weather.
Moment skyOf(const Shot& shot);

/// An unsaved `.welkin` file with the place, the time and the weather of a Moment. When no file is open, it is what
/// the timeline and the panels go by.
std::unique_ptr<Document> documentFor(const Shot& shot);

} // namespace welkin
