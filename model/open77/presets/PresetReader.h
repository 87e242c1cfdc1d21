#pragma once

#include "model/document/Document.h"
#include "model/open77/presets/Presets.h"

namespace welkin::presets {

/// `list` is null where the standard presets apply.
/// Whatever the findings, the result has a preset for each one written, and at least one.
authority::Config readAuthority(const Literal& settings, const Literal* list, Home home, Diagnostics& findings);

/// Gives each preset its look, from the `.welkin` JSON or else a built-in one, and makes them a part of `contents`.
void addPresets(const Document& document, Presets presets, DocumentContents& contents);
/// Makes the look of the weather that the server starts with the sky of `contents`.
void showFirstWeather(DocumentContents& contents);

Diagnostic noSuchPreset(const authority::Config& config, std::string_view name, Span place = {});

/// Where the `.welkin` JSON's list has the entry of that name.
std::optional<std::size_t> lookIndexOf(const Document& document, std::string_view name);

} // namespace welkin::presets
