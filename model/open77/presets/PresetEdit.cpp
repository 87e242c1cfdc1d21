#include "model/open77/presets/PresetEdit.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/FreeName.h"
#include "model/document/OptionEdit.h"
#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/looks/Look.h"
#include "model/open77/presets/AuthorityOptions.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/DefaultPresetLooks.h"
#include "model/open77/presets/PresetReader.h"
#include "model/open77/presets/PresetWriter.h"
#include "model/section/SkyString.h"

namespace welkin::presets {
namespace {

using authority::Config;
using authority::Preset;

bool keepsLooksApart(const Document& document) {
    return isGameConfig(document.contents());
}

TreePath listPath(const Document& document) {
    return keepsLooksApart(document) ? TreePath::ofMainTree() / "presets" : welkin_json::pathOf("presets");
}

TreePath lookPath(std::size_t index) {
    return welkin_json::pathOf("presets") / index;
}

/// `needed` is how many presets the edit counts on.
Outcome writeOutList(Document& document, std::size_t needed) {
    // The standard presets stand in for a list that is broken or empty, and their places are not its own.
    if (const Literal* list = document.valueAt(listPath(document)))
        return list->isList() && list->children.size() >= needed ? Outcome()
                                                                 : refuse(EditCode::TextIsBroken, {}, list->use);
    return TreeEdit(document).set(listPath(document), writtenPresets(configOf(document.contents()).presets)).commit();
}

std::string freePresetName(const Config& config, const std::string& stem) {
    return freeName(stem, [&](const std::string& name) { return config.find(name); });
}

/// A preset may have taken its fields from its standard name, so under another it has to say them.
void writeFields(TreeEdit& edit, const TreePath& path, Preset preset) {
    for (const Option& option : optionsOf(preset)) edit.set(optionPath(path, option.key), option.get());
}

/// Writes whatever the file does not yet say of the aliases and the first weather.
void writeReferences(TreeEdit& edit, const Document& document, const Config& wanted) {
    const TreePath settings = settingsPath(document);
    const TreePath aliases = settings / "aliases";
    const Config now = configOf(document.contents());
    if (!document.valueAt(aliases) && now.aliases != wanted.aliases) {
        edit.set(aliases, writtenAliases(wanted));
    } else if (document.valueAt(aliases)) {
        for (const auto& [alias, name] : now.aliases)
            if (!wanted.aliases.contains(alias)) edit.remove(aliases / alias);
        for (const auto& [alias, name] : wanted.aliases) edit.set(aliases / alias, Literal::ofText(name));
    }
    if (document.valueAt(settings / "initialWeather") || now.initialWeather != wanted.initialWeather)
        edit.set(settings / "initialWeather", Literal::ofText(wanted.initialWeather));
}

/// Later code may go by the places in the list, as `presets[2].weight = 5` does, and would then hit another preset.
Outcome checkAreKept(const Document& document, const std::vector<Preset>& kept) {
    const std::vector<Preset>& now = configOf(document.contents()).presets;
    auto next = now.begin();
    for (const Preset& preset : kept) {
        next = std::find(next, now.end(), preset);
        if (next == now.end()) return refuse(EditCode::EditMissed, {"presets"});
    }
    return {};
}

/// A look is found by its preset's name, so that has to be its own.
Outcome checkIsNamed(const Document& document, std::size_t index) {
    const std::vector<Preset>& presets = configOf(document.contents()).presets;
    const std::string& name = presets.at(index).name;
    if (name.empty()) return refuse(AmbientCode::MissingField, {"name"});
    // The companion is UTF-8, and would hold another name.
    if (!QByteArrayView(name).isValidUtf8())
        return refuse(EditCode::CannotEncode, {encodingName(Encoding::Utf8), excerptOf(name)});
    const auto isNamesake = [&](const Preset& each) { return ascii::sameWord(each.name, name); };
    return std::ranges::count_if(presets, isNamesake) == 1 ? Outcome()
                                                           : refuse(PresetCode::NameTaken, {excerptOf(name)});
}

/// The path of the `.welkin` JSON's entry for a preset, which is added if there is none.
Result<TreePath> writeOutEntry(Document& document, std::size_t index) {
    if (!keepsLooksApart(document)) return writeOutPreset(document, index);
    const std::string name = configOf(document.contents()).presets.at(index).name;
    if (const auto known = lookIndexOf(document, name)) return lookPath(*known);
    return TreeEdit(document)
        .insert(welkin_json::pathOf("presets"), SIZE_MAX, Literal::object({Literal::ofText(name).named("name")}))
        .commit()
        .map([&] { return lookPath(lookIndexOf(document, name).value_or(0)); });
}

} // namespace

TreePath settingsPath(const Document& document) {
    return keepsLooksApart(document) ? TreePath::ofMainTree() : welkin_json::pathOf("authority");
}

TreePath presetPath(const Document& document, std::size_t index) {
    return listPath(document) / index;
}

Result<TreePath> writeOutPreset(Document& document, std::size_t index) {
    return writeOutList(document, index + 1).map([&] { return presetPath(document, index); });
}

TreePath protocolPath(const Document& document) {
    return settingsPath(document) / "protocol";
}

Outcome setProtocol(Document& document, int protocol) {
    return TreeEdit(document).set(protocolPath(document), Literal::ofNumber(protocol)).commit();
}

Outcome addPreset(Document& document, Preset preset) {
    const Config before = configOf(document.contents());
    preset.name = freePresetName(before, preset.name);
    const TreePath list = listPath(document);
    TreeEdit edit(document);
    edit.then([&] { return writeOutList(document, 0); }).insert(list, SIZE_MAX, writtenPresets({preset}).children[0]);
    writeReferences(edit, document, before);
    const Literal* written = document.valueAt(list);
    // The standard presets only stood in for an empty list.
    if (written && written->children.size() > 1) edit.then([&] { return checkAreKept(document, before.presets); });
    return edit.commit();
}

Outcome copyPreset(Document& document, std::size_t index) {
    const Config before = configOf(document.contents());
    const Literal name = Literal::ofText(freePresetName(before, before.presets.at(index).name));
    const TreePath list = listPath(document);
    const TreePath copy = list / (index + 1);
    TreeEdit edit(document);
    edit.then([&] { return writeOutList(document, index + 1); }).duplicate(list, index).set(copy / "name", name);
    writeFields(edit, copy, before.presets[index]);
    if (const auto look = keepsLooksApart(document) ? lookIndexOf(document, before.presets[index].name) : std::nullopt)
        edit.duplicate(welkin_json::pathOf("presets"), *look).set(lookPath(*look + 1) / "name", name);
    return edit.then([&] { return checkAreKept(document, before.presets); }).commit();
}

Outcome renamePreset(Document& document, std::size_t index, const std::string& name) {
    Config wanted = configOf(document.contents());
    const Preset old = wanted.presets.at(index);
    if (const Preset* bearer = wanted.find(name); bearer && bearer != &wanted.presets[index])
        return refuse(PresetCode::NameTaken, {excerptOf(name)});
    for (auto& [alias, target] : wanted.aliases)
        if (ascii::sameWord(target, old.name)) target = ascii::lowered(name);
    if (ascii::sameWord(wanted.initialWeather, old.name)) wanted.initialWeather = name;
    const TreePath path = presetPath(document, index);
    const auto look = keepsLooksApart(document) ? lookIndexOf(document, old.name) : std::nullopt;
    TreeEdit edit(document);
    edit.then([&] { return writeOutList(document, index + 1); }).set(path / "name", Literal::ofText(name));
    writeFields(edit, path, old);
    if (look) edit.set(lookPath(*look) / "name", Literal::ofText(name));
    writeReferences(edit, document, wanted);
    return edit.commit();
}

Outcome removePreset(Document& document, std::size_t index) {
    const Config before = configOf(document.contents());
    if (before.presets.size() == 1) return refuse(PresetCode::NoPresets);
    const Preset* gone = &before.presets.at(index);
    Config wanted = before;
    std::erase_if(wanted.aliases, [&](const auto& alias) { return before.find(alias.first) == gone; });
    if (before.find(before.initialWeather) == gone) wanted.initialWeather = before.presets[index == 0 ? 1 : 0].name;
    const auto look = keepsLooksApart(document) ? lookIndexOf(document, gone->name) : std::nullopt;
    TreeEdit edit(document);
    edit.then([&] { return writeOutList(document, index + 1); }).remove(presetPath(document, index));
    if (look) edit.remove(lookPath(*look));
    writeReferences(edit, document, wanted);
    wanted.presets.erase(wanted.presets.begin() + static_cast<std::ptrdiff_t>(index));
    return edit.then([&] { return checkAreKept(document, wanted.presets); }).commit();
}

Outcome setShare(Document& document, std::size_t index, double share) {
    return authority::weightForTimeShare(configOf(document.contents()), index, share).and_then([&](double weight) {
        const auto locate = [index](Document& edited) { return writeOutPreset(edited, index); };
        return setOption(document, locate, "weight", Literal::ofNumber(weight));
    });
}

std::vector<std::string> aliasesOf(const Config& config, std::size_t index) {
    std::vector<std::string> aliases;
    for (const auto& [alias, name] : config.aliases)
        if (config.find(alias) == &config.presets.at(index)) aliases.push_back(alias);
    return aliases;
}

Outcome setAliases(Document& document, std::size_t index, std::vector<std::string> aliases) {
    std::ranges::transform(aliases, aliases.begin(), ascii::lowered);
    const Config before = configOf(document.contents());
    const Preset* owner = &before.presets.at(index);
    Config wanted = before;
    for (const std::string& alias : aliasesOf(before, index))
        if (std::ranges::count(aliases, alias) == 0) wanted.aliases.erase(alias);
    for (const std::string& alias : aliases) {
        if (before.find(alias) && before.find(alias) != owner) return refuse(PresetCode::NameTaken, {excerptOf(alias)});
        wanted.aliases.try_emplace(alias, ascii::lowered(owner->name));
    }
    if (!wanted.find(wanted.initialWeather)) wanted.initialWeather = owner->name;
    TreeEdit edit(document);
    writeReferences(edit, document, wanted);
    return edit.commit();
}

Outcome editLook(Document& document, std::size_t index, const section::SectionEdit& edit) {
    if (Outcome sound = document.checkIsReadable(); !sound) return sound;
    if (Outcome named = checkIsNamed(document, index); !named) return named;
    const Preset preset = configOf(document.contents()).presets.at(index);
    const Conditions before = looksOf(document.contents()).at(preset.name);
    const auto entry = lookIndexOf(document, preset.name);
    if (entry && document.valueAt(lookPath(*entry) / "sky"))
        return section::editSkyString(document, lookPath(*entry) / "sky", edit);
    Transaction transaction(document);
    return writeOutEntry(document, index)
        .and_then([&](const TreePath& path) {
            return section::editSkyString(document, path / "sky", edit, builtInSkyText(preset));
        })
        .and_then([&]() -> Outcome {
            // A built-in look is written out only once it differs.
            if (sameConditions(before, looksOf(document.contents()).at(preset.name))) return {};
            // The colour came with the built-in look, and would go with it.
            return setHazeColour(document, index, before.hazeColour).map([&] { transaction.commit(); });
        });
}

Outcome replaceLook(Document& document, std::size_t index, const Conditions& weather) {
    return TreeEdit(document)
        .then([&] { return editLook(document, index, looks::replacementBy(weather)); })
        .then([&] { return setHazeColour(document, index, weather.hazeColour); })
        .commit();
}

Outcome setHazeColour(Document& document, std::size_t index, std::uint32_t colour) {
    if (Outcome named = checkIsNamed(document, index); !named) return named;
    const DocumentContents& contents = document.contents();
    if (looksOf(contents).at(configOf(contents).presets.at(index).name).hazeColour == colour) return {};
    const auto locate = [index](Document& edited) { return writeOutEntry(edited, index); };
    return setOption(document, locate, "hazeColor", Literal::ofNumber(colour));
}

} // namespace welkin::presets
