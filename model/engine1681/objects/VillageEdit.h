#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/pixel/LifeOptions.h"
#include "model/engine1681/pixel/UserArt.h"

#include <QSize>

/// Edits of what only the `.welkin` JSON holds.
namespace welkin::ambient {

/// Where a place's backdrop and lamps are. Without a name, those that the places share.
TreePath sceneryPath(const std::string& place = {});
TreePath lampPath(std::size_t index, const std::string& place = {});
TreePath viewSizePath();
/// Sets one side. The other is written too, as `now` has it.
Outcome setViewSide(Document& document, ViewSize now, std::string_view key, const Literal& value);

// Where the file of each picture is named.
TreePath backdropPath(const std::string& place = {});
bool isBackdropPath(const TreePath& picture);
TreePath spritePath();
TreePath texturePath(const std::string& key);
/// `picture` is one of those paths.
Outcome setPicture(Document& document, const TreePath& picture, const QString& file);
Outcome removePicture(Document& document, const TreePath& picture);
/// Its size tells whether it is taken for smooth art.
Outcome setBackdrop(Document& document, const TreePath& backdrop, const QString& file, QSize size);
Outcome setSmoothArt(Document& document, const TreePath& backdrop, bool smooth);

/// Adds a member to those of its type, of which there can be several, such as the grades.
Outcome addObject(Document& document, Object::Type type, const Literal& member);

/// The path of the object of that name. Without one, its options go under its type's key in the `.welkin` JSON.
TreePath optionsPath(const Document& document, Object::Type type, const std::string& name);

/// The name that one of the village's own drifts gets once it is written.
std::string ownDriftName(DriftOptions drift);
/// Gives the path of the drift of that name. If there is none, `drift` is added under `ownDriftName`.
Result<TreePath> writeOutDrift(Document& document, const std::string& name, DriftOptions drift);

} // namespace welkin::ambient
