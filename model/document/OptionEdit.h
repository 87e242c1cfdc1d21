#pragma once

#include "model/document/Document.h"

/// Edits of one `Option` of an object, by the option's key.
namespace welkin {

/// Gives the path of the object to edit, after writing it into the document if it is not there yet.
using ObjectLocator = std::function<Result<TreePath>(Document&)>;

/// For an object that needs no writing out.
ObjectLocator locatorOf(const TreePath& object);

TreePath optionPath(const TreePath& object, std::string_view key);

/// A list that grows or shrinks at its end keeps the rest as it is written.
Outcome setOption(Document& document, const ObjectLocator& locate, std::string_view key, const Literal& value);
/// Takes it out of the file, so that its default applies.
Outcome resetOption(Document& document, const TreePath& object, std::string_view key);

/// Whether an edit of what lies at `path`, or would, stays out of the game's file.
bool isPreviewOnly(const Document& document, const TreePath& path);

} // namespace welkin
