#pragma once

#include "model/document/Document.h"
#include "model/open77/authority/Config.h"

namespace welkin::presets {

/// By its name, an alias or its number.
Result<std::size_t> indexOfPreset(const authority::Config& config, std::string_view name);

/// What `welkin set` does with `presets.rain.weight`, `presets.rain.sky.visibility` or `authority.timeScale`.
Outcome setByPath(Document& document, std::string_view path, const QStringList& words);

} // namespace welkin::presets
