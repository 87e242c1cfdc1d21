#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/pixel/NightOptions.h"

/// New code for a game, in the style of the file that has its other objects.
/// For a type of which there can be several, the key of `value` is its name.
namespace welkin::typescript {

/// Exports the object from that file, with its import, and gives its name. An effect becomes a constant of options.
/// A document that is no script gets it in its `.welkin` JSON.
Result<std::string> addToGame(Document& document, ambient::Object::Type type, const Literal& value);

// The same as text, to be pasted.
std::string codeFor(const Document& document, ambient::Object::Type type, const Literal& value);
std::string codeForLamps(const Document& document, const std::vector<ambient::Lamp>& lamps);

} // namespace welkin::typescript
