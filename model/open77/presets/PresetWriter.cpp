#include "model/open77/presets/PresetWriter.h"

#include "model/base/text/Ascii.h"
#include "model/open77/presets/AuthorityOptions.h"

namespace welkin::presets {

Literal writtenPresets(std::vector<authority::Preset> presets) {
    Literal list = Literal::array().named("presets");
    for (authority::Preset& each : presets) {
        std::vector<Literal>& members = list.children.emplace_back(writtenOptions(optionsOf(each))).children;
        members.insert(members.begin(), Literal::ofText(each.name).named("name"));
    }
    return list;
}

Literal writtenAliases(const authority::Config& config) {
    Literal aliases = Literal::object().named("aliases");
    for (const auto& [alias, name] : config.aliases)
        aliases.children.push_back(Literal::ofText(ascii::lowered(name)).named(ascii::lowered(alias)));
    return aliases;
}

Literal writtenSettings(authority::Config config) {
    Literal settings = writtenOptions(optionsOf(config));
    settings.children.push_back(writtenAliases(config));
    return settings;
}

} // namespace welkin::presets
