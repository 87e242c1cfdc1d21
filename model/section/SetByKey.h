#pragma once

#include "model/section/SectionDocument.h"

namespace welkin::section {

/// The words of a typed text. They have no place.
Tokens wordsOf(const std::string& text);

/// The key is an entry's keyword, or `clouds.N` with a part of that layer.
Outcome setByKey(SectionDocument& document, const QString& key, const QStringList& values);

} // namespace welkin::section
