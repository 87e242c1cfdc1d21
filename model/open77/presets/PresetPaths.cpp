#include "model/open77/presets/PresetPaths.h"

#include "model/base/diagnostics/KnownNames.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Colours.h"
#include "model/document/OptionEdit.h"
#include "model/document/TreeEdit.h"
#include "model/open77/presets/AuthorityOptions.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/open77/presets/PresetReader.h"
#include "model/section/SkyString.h"
#include "model/tree/DottedPath.h"
#include "model/tree/Shares.h"
#include "model/tree/TypedLiteral.h"

namespace welkin::presets {
namespace {

Outcome setWholeSky(Document& document, std::size_t index, const std::string& text) {
    if (Outcome sound = section::checkSkyText(text); !sound) return sound;
    return editLook(document, index, [&](section::BareSection& bare) {
        bare.apply({{{FileId::Root, 0, bare.text().size()}, text}});
        return Outcome();
    });
}

Outcome setOfPreset(Document& document, std::size_t index, std::string_view field, const QStringList& words) {
    const std::string text = words.join(u' ').toStdString();
    if (field == "name") return renamePreset(document, index, text);
    if (field == "sky") return setWholeSky(document, index, text);
    if (field == "share" || (field == "weight" && text.ends_with('%')))
        return typedShare(words).and_then([&](double share) { return setShare(document, index, share); });
    if (field == "hazeColor") {
        const auto colour = parseColour(text);
        return colour ? setHazeColour(document, index, *colour)
                      : refuse(TreeCode::WrongValue, {"hazeColor", "#e09858"});
    }
    authority::Preset preset;
    const Options options = optionsOf(preset);
    const Option* option = optionAt(options, field);
    if (field.starts_with("sky.")) field.remove_prefix(4);
    if (!option) {
        Outcome done =
            editLook(document, index, [&](section::BareSection& bare) { return bare.set(fromUtf8(field), words); });
        if (!done && done.error().code == EditCode::UnknownKey && done.error().arguments.size() == 2 &&
            !fromUtf8(field).contains(u'.'))
            done.error().arguments[1].prepend(knownNames(options, &Option::key) +
                                              ", name, share, hazeColor, look, sky, ");
        return done;
    }
    const auto locate = [index](Document& edited) { return writeOutPreset(edited, index); };
    return setOption(document, locate, option->key, literalOf(words, option->get()));
}

/// A name may hold dots, so it is the longest that leaves a field after it, and else what stands before the first dot.
std::string_view presetNameIn(const authority::Config& config, std::string_view path) {
    std::string_view longest = path.substr(0, path.find('.'));
    const auto consider = [&](std::string_view name) {
        const bool leavesField = name.size() < path.size() && path[name.size()] == '.';
        if (leavesField && name.size() > longest.size() && ascii::sameWord(path.substr(0, name.size()), name))
            longest = path.substr(0, name.size());
    };
    for (const authority::Preset& each : config.presets) {
        consider(each.name);
        consider(each.engineName);
    }
    for (const auto& [alias, name] : config.aliases) consider(alias);
    return longest;
}

Outcome setStartupTime(Document& document, const std::string& text) {
    const auto time = parseClock(text);
    if (!time) return refuse(TreeCode::WrongValue, {"startupTime", "06:30"});
    authority::Config wanted{.startupTime = *time};
    TreeEdit edit(document);
    for (const Option& option : optionsOf(wanted))
        if (option.key.starts_with("startupTime."))
            edit.set(optionPath(settingsPath(document), option.key), option.get());
    return edit.commit();
}

} // namespace

Result<std::size_t> indexOfPreset(const authority::Config& config, std::string_view name) {
    const authority::Preset* named = config.find(name);
    const std::size_t index = named ? named - config.presets.data() : indexSpeltBy(name).value_or(SIZE_MAX);
    if (index >= config.presets.size()) return tl::make_unexpected(noSuchPreset(config, name));
    return index;
}

Outcome setByPath(Document& document, std::string_view path, const QStringList& words) {
    if (Outcome sound = document.checkIsReadable(); !sound) return sound;
    if (path.starts_with("authority.")) path.remove_prefix(10);
    authority::Config config = configOf(document.contents());
    if (path.starts_with("presets.")) {
        path.remove_prefix(8);
        const std::string_view name = presetNameIn(config, path);
        const std::string_view field = path.substr(std::min(name.size() + 1, path.size()));
        return indexOfPreset(config, name).and_then([&](std::size_t index) {
            return setOfPreset(document, index, field, words);
        });
    }
    const std::string text = words.join(u' ').toStdString();
    if (path == "startupTime") return setStartupTime(document, text);
    if (path.starts_with("aliases.")) {
        const authority::Preset* target = config.find(text);
        if (!target) return tl::make_unexpected(noSuchPreset(config, text));
        const std::size_t index = target - config.presets.data();
        const std::string alias = ascii::lowered(path.substr(8));
        const TreePath written = settingsPath(document) / "aliases";
        if (config.aliases.contains(alias) && document.valueAt(written))
            return TreeEdit(document).set(written / alias, Literal::ofText(ascii::lowered(target->name))).commit();
        std::vector<std::string> aliases = aliasesOf(config, index);
        aliases.push_back(alias);
        return setAliases(document, index, aliases);
    }
    const Options options = optionsOf(config);
    const Option* option = optionAt(options, path);
    if (!option)
        return refuse(EditCode::UnknownKey, {excerptOf(path), knownNames(options, &Option::key) +
                                                                  ", presets.NAME.KEY, aliases.NAME, site.KEY"});
    Outcome done = setOption(document, locatorOf(settingsPath(document)), option->key, literalOf(words, option->get()));
    if (isGameConfig(document.contents()) && configOf(document.contents()).protocol != config.protocol)
        document.remark({PresetCode::ProtocolChanged, document.valueAt(protocolPath(document))->use});
    return done;
}

} // namespace welkin::presets
