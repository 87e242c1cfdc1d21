#pragma once

#include "model/document/Document.h"

namespace welkin::presets {

/// What `welkin set` does with `presets.rain.weight`, `presets.rain.sky.visibility` or `authority.timeScale`.
Outcome setByPath(Document& document, std::string_view path, const QStringList& words);

} // namespace welkin::presets
