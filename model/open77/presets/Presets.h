#pragma once

#include "model/document/DocumentContents.h"
#include "model/open77/authority/Config.h"
#include "model/weather/PresetSkies.h"

namespace welkin::presets {

/// Where presets are written.
enum class Home {
    WelkinFile, ///< With their looks. A preset may leave out all but its name.
    GameConfig, ///< In the file that Open77 loads, with their looks in the companion.
};

/// The part of a document's contents that a server's settings and presets make.
struct Presets {
    authority::Config config;
    Home home = Home::WelkinFile;
    bool isSubject = false;        ///< Whether the file is about presets, as a `config.lua` always is.
    PresetSkies looks;             ///< Of every preset. Empty in a file that cannot hold presets.
    std::vector<WrittenSky> skies; ///< Those looks as they are written, in the order of the presets.
};

const authority::Config& configOf(const DocumentContents& contents);
const PresetSkies& looksOf(const DocumentContents& contents);
bool isAboutPresets(const DocumentContents& contents);
bool isGameConfig(const DocumentContents& contents);

/// Makes a preset's look the sky of `contents`, if they have presets. Past the last one, it is the last.
void showPreset(DocumentContents& contents, std::size_t index);
/// The one whose look the sky of `contents` is.
std::optional<std::size_t> shownPresetOf(const DocumentContents& contents);

} // namespace welkin::presets
