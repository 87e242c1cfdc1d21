#pragma once

#include "model/section/Entry.h"

namespace welkin::section {

using Words = std::vector<std::string>;

/// A field's value as it is written in its entry. The field must be set.
std::string wordFor(const Conditions& conditions, Field field);

/// The shortest `clouds` entry for a layer that has at least `leastWords` words.
Words layerWords(const CloudLayer& layer, std::size_t leastWords = 4);

/// The entry that takes its values from `from` to `to`, or no words where they are the same already.
Words entryWords(Keyword keyword, const Conditions& from, const Conditions& to);

/// The entries that turn `from` into `to`, in the specification's order.
std::vector<std::string> entriesBetween(const Conditions& from, const Conditions& to);

/// A whole weather section, an entry to a line, without a final line break.
std::string sectionText(const std::vector<std::string>& entries, std::string_view lineBreak);

} // namespace welkin::section
