#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/PlaceEffects.h"

/// Edits of lamps, in the game's code or in the `.welkin` JSON. A lamp is named by the path of its `PlacedLamp`.
namespace welkin::ambient {

/// The call after which the code of a place can take another lamp: its last lamp, or else the one that makes its
/// night. Null if there is none.
const Object* lampAnchorOf(const PlaceObjects& here);

/// A call like the anchor's, or without an anchor a lamp for the preview only.
Outcome addLamp(Document& document, const PlaceObjects& here, const std::string& place, Lamp lamp);
Outcome removeLamp(Document& document, const TreePath& lamp);
Outcome moveLamp(Document& document, const TreePath& lamp, Point to);
/// A null `value` brings back the default.
Outcome setLampOption(Document& document, const TreePath& lamp, std::string_view key, const Literal& value);

} // namespace welkin::ambient
