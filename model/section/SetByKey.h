#pragma once

#include "model/section/SectionDocument.h"

namespace welkin::section {

/// The words of a typed text. They have no place.
Tokens wordsOf(const std::string& text);

/// From one to `most` numbers, as the value of `key`.
Result<std::vector<float>> typedNumbers(const QString& key, const std::string& text, std::size_t most);

/// The entries of a keyword and its typed values. Any slip is refused.
Result<Entries> typedEntries(const QString& keyword, const std::string& text);

/// Lays entries over `conditions` without tidying, so that a value past its limit is refused, not held.
Result<Conditions> withEntries(const Conditions& conditions, const Entries& entries);

/// `clouds.1 cu sct 900` replaces a layer, `clouds.1.base 700` a part of it, and `clouds.1 none` removes it.
Result<Conditions> withTypedLayer(Conditions conditions, const QString& key, const std::string& text);

/// The key is an entry's keyword, or `clouds.N` with a part of that layer.
Outcome setByKey(SectionDocument& document, const QString& key, const QStringList& values);

} // namespace welkin::section
