#pragma once

#include "model/section/SectionDocument.h"

namespace welkin::section {

/// Ways to write the same change, from the smallest patch to the most robust.
enum class Approach {
    InPlace,    ///< Patch literals where they stand, and add an entry only for a value that has none.
    Override,   ///< Add entries at the end of the last section.
    NewSection, ///< Add a section after the last.
};

/// The patches that should make the document mean `wanted`. Only reading them back can tell whether they do.
Edit planWeather(const SectionDocument& document, const Conditions& wanted, Approach approach);

/// The patches that make `wanted` the entry of its keyword that counts: in place of the last one if nothing overrides
/// that, and else at the end.
Edit planEntry(const SectionDocument& document, const Entry& wanted);

/// Adds entries after every other, in the last section if edits may reach its end and else in a new one.
Patch appendEntries(const SectionDocument& document, const std::vector<std::string>& entries,
                    Approach approach = Approach::InPlace);

} // namespace welkin::section
