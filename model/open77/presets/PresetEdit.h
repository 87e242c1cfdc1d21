#pragma once

#include "model/open77/presets/Presets.h"
#include "model/section/BareSection.h"

/// Edits of the presets of a `config.lua` or a `.welkin` file. Each keeps the aliases, the first weather and the looks
/// right, or changes nothing. Presets count in the order written.
namespace welkin::presets {

/// The path of the server's settings.
TreePath settingsPath(const Document& document);
TreePath presetPath(const Document& document, std::size_t index);
/// Gives that path. A file that went by the standard presets gets them written out.
Result<TreePath> writeOutPreset(Document& document, std::size_t index);

TreePath protocolPath(const Document& document);
Outcome setProtocol(Document& document, int protocol);

/// At the end. It gets another name if its own is taken.
Outcome addPreset(Document& document, authority::Preset preset);
/// With its look and its engine name, right after it.
Outcome copyPreset(Document& document, std::size_t index);
Outcome renamePreset(Document& document, std::size_t index, const std::string& name);
Outcome removePreset(Document& document, std::size_t index);

/// Changes its weight alone, so that it has that fraction of the time in the long run.
Outcome setShare(Document& document, std::size_t index, double share);

std::vector<std::string> aliasesOf(const authority::Config& config, std::size_t index);
/// They are written in lower case, as Open77 needs them.
Outcome setAliases(Document& document, std::size_t index, std::vector<std::string> aliases);

Outcome editLook(Document& document, std::size_t index, const section::SectionEdit& edit);
/// The whole weather, with the colour of its haze.
Outcome replaceLook(Document& document, std::size_t index, const Conditions& weather);
Outcome setHazeColour(Document& document, std::size_t index, std::uint32_t colour);

} // namespace welkin::presets
