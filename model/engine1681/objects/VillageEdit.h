#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/pixel/NightOptions.h"

/// Edits of what only the `.welkin` JSON holds.
namespace welkin::ambient {

/// The list of the village's lamps.
std::string lampsPath();
Outcome addLamp(Document& document, std::size_t index, Lamp lamp);
Outcome removeLamp(Document& document, std::size_t index);

/// Names a picture file as member `key` of `owner`, which is `village` or `textures`.
Outcome setPicture(Document& document, const std::string& owner, const std::string& key, const QString& path);
Outcome removePicture(Document& document, const std::string& owner, const std::string& key);
/// A wide one is taken for smooth art.
Outcome setBackdrop(Document& document, const QString& path, int width);
Outcome setSmoothArt(Document& document, bool smooth);

/// Adds a member to those of its type, of which there can be several, such as the grades.
Outcome addObject(Document& document, Object::Type type, const Literal& member);

} // namespace welkin::ambient
