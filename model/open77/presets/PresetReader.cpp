#include "model/open77/presets/PresetReader.h"

#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/text/Ascii.h"
#include "model/open77/presets/AuthorityOptions.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/DefaultPresetLooks.h"
#include "model/section/SkyString.h"
#include "model/tree/LiteralPath.h"
#include "model/tree/OptionBinding.h"

#include <cassert>
#include <set>

namespace welkin::presets {
namespace {

using authority::Config;
using authority::Preset;
using Kind = Literal::Kind;

/// Whether it is of that kind. If not, the findings say why.
bool expect(const Literal& value, Kind kind, const char* name, const char* example, Diagnostics& findings) {
    if (value.kind == kind || (kind == Kind::Array && value.isList())) return true;
    if (value.reason)
        findings.push_back(value.reason->code == TypeScriptCode::NotFixed
                               ? Diagnostic{PresetCode::SettingNotFixed, value.use, {name}}
                               : *value.reason);
    else
        findings.push_back({TreeCode::WrongValue, value.use, {name, example}});
    return false;
}

/// Mods add weathers, so another name may be right. One of Open77's own names for a weather is a slip.
void checkIsKnownToGame(const Literal& engineName, const Config& standard, Diagnostics& findings) {
    const Preset* meant = standard.find(engineName.text);
    if (meant && ascii::sameWord(meant->engineName, engineName.text)) return;
    if (meant) {
        findings.push_back(
            {PresetCode::NotAnEngineName, engineName.use, {excerptOf(engineName.text), fromUtf8(meant->engineName)}});
        return;
    }
    QStringList known;
    for (const Preset& each : standard.presets) known << fromUtf8(each.engineName);
    findings.push_back(
        {PresetCode::UnknownEngineName, engineName.use, {excerptOf(engineName.text), known.join(u", ")}});
}

Preset readPreset(const Literal& written, Home home, Diagnostics& findings) {
    static const Config standard;
    Preset preset{"", standard.presets[1].engineName, 10, Seconds(300), Seconds(600), Seconds(20)};
    if (!expect(written, Kind::Object, "presets", "{ … }", findings)) return preset;
    std::string name;
    readOptions(written, {binding::bind(name, {.key = "name", .leaf = Option::Leaf::Text, .isRequired = true})},
                Strictness::Errors, findings);
    if (const Preset* namesake = standard.find(name)) preset = *namesake;
    preset.name = name;
    if (written.member("name", Kind::String) &&
        (name.empty() || std::ranges::any_of(name, [](unsigned char byte) { return byte <= ' '; })))
        findings.push_back({PresetCode::BadPresetName, written.member("name")->use, {excerptOf(name)}});
    Options options = optionsOf(preset);
    for (Option& each : options) each.isRequired = home == Home::GameConfig;
    readOptions(written, options, Strictness::Errors, findings);
    if (const Literal* engineName = written.member("preset", Kind::String))
        checkIsKnownToGame(*engineName, standard, findings);
    if (preset.shortest > preset.longest) findings.push_back({PresetCode::DurationsReversed, written.use});
    return preset;
}

/// `list` is where `presets` are written.
void checkEngineNames(const Literal& list, const std::vector<Preset>& presets, Diagnostics& findings) {
    std::map<std::string, const Preset*> firstBearers;
    std::set<const Preset*> noted;
    for (std::size_t index = 0; index < presets.size(); ++index) {
        const Preset& preset = presets[index];
        const Preset* first = firstBearers.try_emplace(ascii::lowered(preset.engineName), &preset).first->second;
        const Literal* written = list.children[index].member("preset", Kind::String);
        if (!written || first == &preset || noted.contains(first)) continue;
        noted.insert(first);
        findings.push_back(
            {PresetCode::EngineNameShared, written->use, {excerptOf(preset.name), excerptOf(first->name)}});
    }
    std::set<std::string> laterEngineNames;
    for (std::size_t index = list.children.size(); index-- > 0;) {
        const Preset& preset = presets[index];
        const Literal* name = list.children[index].member("name");
        if (name && laterEngineNames.contains(ascii::lowered(preset.name)))
            findings.push_back({PresetCode::PresetHidden, name->use, {excerptOf(preset.name)}});
        laterEngineNames.insert(ascii::lowered(preset.engineName));
    }
}

void readList(const Literal& list, Home home, Config& config, Diagnostics& findings) {
    if (!expect(list, Kind::Array, "presets", home == Home::GameConfig ? "{ { … } }" : "[ { … } ]", findings)) return;
    if (list.children.empty()) {
        findings.push_back({PresetCode::NoPresets, list.use});
        return;
    }
    config.presets.clear();
    std::set<std::string> names;
    for (const Literal& each : list.children) {
        const std::string& name = config.presets.emplace_back(readPreset(each, home, findings)).name;
        if (!name.empty() && !names.insert(ascii::lowered(name)).second)
            findings.push_back({PresetCode::NameTaken, each.member("name")->use, {excerptOf(name)}});
    }
    checkEngineNames(list, config.presets, findings);
}

/// While a name is unknown, which is an error of its own, any other name may be that one.
bool namesAreKnown(const Config& config) {
    return std::ranges::none_of(config.presets, [](const Preset& each) { return each.name.empty(); });
}

void readAliases(const Literal* aliases, Home home, Config& config, Diagnostics& findings) {
    const Config bare{.presets = config.presets, .aliases = {}};
    const auto isName = [&](const std::string& name) {
        return std::ranges::any_of(bare.presets, [&](const Preset& each) { return ascii::sameWord(each.name, name); });
    };
    // A `.welkin` file has those of the standard aliases that make sense in it.
    std::erase_if(config.aliases, [&](const auto& alias) {
        return aliases || home == Home::GameConfig || isName(alias.first) || !isName(alias.second);
    });
    if (!aliases || !expect(*aliases, Kind::Object, "aliases", "{ … }", findings)) return;
    const bool canCheck = namesAreKnown(bare);
    for (const Literal& alias : aliases->children) {
        if (!expect(alias, Kind::String, "aliases", R"("rain")", findings)) continue;
        config.aliases[alias.key] = alias.text;
        if (!canCheck) continue;
        if (!bare.find(alias.text))
            findings.push_back(
                {PresetCode::AliasWithoutPreset, alias.use, {excerptOf(alias.key), excerptOf(alias.text)}});
        else if (isName(alias.key) && bare.find(alias.key) != bare.find(alias.text))
            findings.push_back({PresetCode::NameTaken, alias.keySpan, {excerptOf(alias.key)}});
    }
}

void checkStart(const Literal& settings, Config& config, Diagnostics& findings) {
    if (!config.find(config.initialWeather)) {
        if (const Literal* given = settings.member("initialWeather", Kind::String); given && namesAreKnown(config))
            findings.push_back(noSuchPreset(config, given->text, given->use));
        config.initialWeather = config.presets.front().name;
    }
    const auto jumps = authority::jumpInterval(config);
    if (const Literal* cause = jumps ? settings.member(config.timeFrozen ? "timeFrozen" : "timeScale") : nullptr)
        findings.push_back({PresetCode::RateMakesJumps, cause->use, {QString::number(jumps->count())}});
}

/// A built-in look comes from no text, so its values have no place.
WrittenSky readLook(const Document& document, const Preset& preset, const Literal& entry, Diagnostics& findings) {
    const Literal* sky = memberOfKind(entry, "sky", Kind::String, R"("clouds cumulus sct 1100")", findings);
    WrittenSky look = sky ? section::readSkyString(document.sources(), *sky, findings) : WrittenSky{.sectionCount = 1};
    if (!sky) {
        look.meant.conditions = builtInLook(preset);
        look.meant.layerOrigins.resize(look.meant.conditions.clouds.size());
        look.asGame = look.meant;
    }
    auto haze = static_cast<int>(look.meant.conditions.hazeColour);
    readOptions(entry, {binding::bind(haze, {"hazeColor"})}, Strictness::Errors, findings);
    look.meant.conditions.hazeColour = look.asGame.conditions.hazeColour = static_cast<std::uint32_t>(haze) & plainHaze;

    return look;
}

} // namespace

Config readAuthority(const Literal& settings, const Literal* list, Home home, Diagnostics& findings) {
    Config config;
    if (list) readList(*list, home, config, findings);
    if (const Literal* start = settings.member("startupTime"))
        expect(*start, Kind::Object, "startupTime", "{ hour, minute, second }", findings);
    readOptions(settings, optionsOf(config), Strictness::Errors, findings);
    readAliases(settings.member("aliases"), home, config, findings);
    checkStart(settings, config, findings);
    return config;
}

void addPresets(const Document& document, Presets presets, DocumentContents& contents) {
    assert(!presets.config.presets.empty());

    std::map<std::string, const Literal*> entries;
    if (const Literal* list = document.welkinJson().member("presets"))
        for (const Literal& entry : list->children)
            if (const Literal* name = entry.member("name", Kind::String))
                entries.try_emplace(ascii::lowered(name->text), &entry);
    const Literal none;
    for (const Preset& preset : presets.config.presets) {
        const auto entry = entries.extract(ascii::lowered(preset.name));
        presets.skies.push_back(readLook(document, preset, entry ? *entry.mapped() : none, contents.diagnostics));
        presets.looks[preset.name] = presets.skies.back().meant.conditions;
    }
    for (const auto& [name, entry] : entries)
        contents.diagnostics.push_back({PresetCode::LookWithoutPreset, entry->member("name")->use, {excerptOf(name)}});
    contents.setPart(std::move(presets));
}

void showFirstWeather(DocumentContents& contents) {
    const Config& config = configOf(contents);
    const Preset* first = config.find(config.initialWeather);
    showPreset(contents, first ? first - config.presets.data() : 0);
}

Diagnostic noSuchPreset(const Config& config, std::string_view name, Span place) {
    QStringList names;
    for (const Preset& each : config.presets) names << excerptOf(each.name);
    return {ViewCode::NoSuchPreset, place, {excerptOf(name), names.mid(0, 20).join(u", ")}};
}

std::optional<std::size_t> lookIndexOf(const Document& document, std::string_view name) {
    const Literal* list = document.welkinJson().member("presets");
    for (std::size_t index = 0; list && index < list->children.size(); ++index)
        if (const Literal* each = list->children[index].member("name"); each && ascii::sameWord(each->text, name))
            return index;
    return std::nullopt;
}

} // namespace welkin::presets
