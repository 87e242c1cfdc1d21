#include "model/open77/presets/Presets.h"

namespace welkin::presets {
namespace {

struct ShownPreset {
    std::optional<std::size_t> index;
};

} // namespace

const authority::Config& configOf(const DocumentContents& contents) {
    return contents.part<Presets>().config;
}

const PresetSkies& looksOf(const DocumentContents& contents) {
    return contents.part<Presets>().looks;
}

bool isAboutPresets(const DocumentContents& contents) {
    return contents.part<Presets>().isSubject;
}

bool isGameConfig(const DocumentContents& contents) {
    return contents.part<Presets>().home == Home::GameConfig;
}

void showPreset(DocumentContents& contents, std::size_t index) {
    const std::vector<WrittenSky>& skies = contents.part<Presets>().skies;
    if (skies.empty()) return;
    index = std::min(index, skies.size() - 1);
    contents.setSky(skies[index]);
    contents.hasSky = true;
    contents.setPart(ShownPreset{index});
}

std::optional<std::size_t> shownPresetOf(const DocumentContents& contents) {
    return contents.part<ShownPreset>().index;
}

} // namespace welkin::presets
