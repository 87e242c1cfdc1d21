#pragma once

#include "model/document/Document.h"

namespace welkin::presets {

/// `list` is null where the standard presets apply. In JSON a preset may leave out all but its name.
/// Whatever the findings, the result has a preset for each one written, and at least one.
authority::Config readAuthority(const Literal& settings, const Literal* list, Syntax syntax, Diagnostics& findings);

/// Gives each preset of `contents` its look, from the `.welkin` JSON or else a built-in one. The look of the preset
/// that the document is asked to show becomes the document's sky; with `showsOne`, that of the first weather does
/// otherwise.
void readLooks(const Document& document, bool showsOne, DocumentContents& contents);

Diagnostic noSuchPreset(const authority::Config& config, std::string_view name, Span place = {});

/// Where the `.welkin` JSON's list has the entry of that name.
std::optional<std::size_t> lookIndexOf(const Document& document, std::string_view name);

} // namespace welkin::presets
