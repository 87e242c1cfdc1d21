#include "model/open77/lua/ConfigFile.h"

#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/files/PlainText.h"
#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/open77/lua/LuaValues.h"
#include "model/open77/lua/ResourceChecks.h"
#include "model/open77/lua/Secrets.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/open77/presets/PresetPaths.h"
#include "model/open77/presets/PresetReader.h"
#include "model/section/SkyString.h"

namespace welkin::lua {
namespace {

Diagnostic whyNoTable(const GlobalReading& global, std::string_view text) {
    const Literal& value = global.value;
    if (value.reason) return {PresetCode::SettingNotFixed, value.use, {fromUtf8(ConfigFile::tableName)}};
    if (value.kind != Literal::Kind::Null || !global.localNamesake) return {PresetCode::NoConfigTable, value.span};
    const Span name = *global.localNamesake;
    constexpr std::string_view word = "local ";
    const bool isPlain = text.substr(0, name.begin).ends_with(word) && text.substr(name.end).starts_with(" =");
    return {PresetCode::ConfigIsLocal,
            name,
            {},
            isPlain ? Edit{{{name.file, name.begin - word.size(), name.begin}, ""}} : Edit()};
}

} // namespace

ConfigFile::ConfigFile(const Opening& opening) : Document(opening) {
    reread();
}

DocumentContents ConfigFile::read(Sources& sources) {
    const std::string_view text = sources.bytes(FileId::Root);
    m_isReadable = false;
    Result<GlobalReading> global =
        checkIsPlainText(text, FileId::Root).and_then([=] { return readGlobal(text, tableName); });
    if (!global) return lastGoodContents(global.error());
    Literal& table = global->value;
    if (table.kind != Literal::Kind::Object) return lastGoodContents(whyNoTable(*global, text));
    m_isReadable = true;

    DocumentContents contents;
    contents.setPart(std::move(global->constants));
    contents.diagnostics = findSecrets(text);
    Diagnostics& findings = contents.diagnostics;
    findings.insert(findings.end(), global->warnings.begin(), global->warnings.end());
    constexpr auto home = presets::Home::GameConfig;
    authority::Config config = presets::readAuthority(table, table.member("presets"), home, findings);
    checkForResource(table, config, text, findings);
    contents.setPart(NamedTrees{{.value = std::make_shared<Literal>(std::move(table))}});
    presets::addPresets(*this, {.config = std::move(config), .home = home, .isSubject = true}, contents);
    presets::showFirstWeather(contents);
    welkin_json::readSite(welkinJson(), contents);
    contents.start.timeOfDay = presets::configOf(contents).startupTime;
    std::ranges::stable_sort(findings, {}, &Diagnostic::span);
    return contents;
}

Outcome ConfigFile::editSky(const SkyEdit& edit) {
    return TreeEdit(*this)
        .then([&] { return presets::editLook(*this, *presets::shownPresetOf(contents()), edit); })
        .commit();
}

Outcome ConfigFile::setStart(LocalTime start) {
    return TreeEdit(*this)
        .then([&] { return presets::setByPath(*this, "startupTime", {fromUtf8(clockText(timeOfDay(start)))}); })
        .then([&] { return welkin_json::setSite(*this, "date", dateText(dateOf(start))); })
        .commit();
}

Outcome ConfigFile::set(const QString& key, const QStringList& values) {
    const std::string path = key.toStdString();
    if (path.starts_with("site.")) return welkin_json::setSite(*this, path.substr(5), values.join(u' ').toStdString());
    return presets::setByPath(*this, path, values);
}

std::vector<std::string_view> ConfigFile::wordsAt(Span place) const {
    return section::skyWordsAt(*this, place);
}

} // namespace welkin::lua
