#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/pixel/WeatherOptions.h"

namespace welkin::ambient {

/// The look of one kind of weather, and where a file writes it.
struct PlacedLook {
    std::string kind;
    WeatherLook look;
    TreePath path; ///< Leads nowhere for a painted look that the file does not name.
};

/// The looks that the first WeatherLayer names, then those that stand alone. Without a layer that lists its looks in
/// full, the painted ones too.
std::vector<PlacedLook> looksIn(const std::vector<Object>& objects, Diagnostics& findings);

/// Whether a WeatherLayer names every look that it has, so that a kind which it leaves out surely has none.
bool listsAllLooks(const std::vector<Object>& objects);

/// Where the tables first name each kind that no look draws.
std::vector<const Literal*> kindsWithoutLook(const Objects& objects, const std::vector<PlacedLook>& looks);

/// As the member `looks` of a WeatherLayer.
Literal writtenLooks(const WeatherLooks& looks);

/// Where a look goes that the file does not name yet.
TreePath newLooksPath(const Objects& objects);
/// Makes sure that the look of `kind` is an object that takes members, and returns its path. A kind without a look gets
/// one like the snow's.
Result<TreePath> writeOutLook(Document& document, const std::string& kind);
Outcome removeLook(Document& document, const std::string& kind);

} // namespace welkin::ambient
