#include "model/formats/lua/ConfigFile.h"

#include "model/checks/codes/AmbientCodes.h"
#include "model/checks/codes/PresetCodes.h"
#include "model/document/PlainText.h"
#include "model/formats/literals/LiteralPath.h"
#include "model/formats/literals/LiteralWriter.h"
#include "model/formats/literals/TreeEdit.h"
#include "model/formats/lua/LuaValues.h"
#include "model/formats/lua/Secrets.h"
#include "model/formats/presets/PresetEdit.h"
#include "model/formats/presets/PresetPaths.h"
#include "model/formats/presets/PresetReader.h"
#include "model/formats/presets/PresetWriter.h"
#include "model/formats/welkin/Notebook.h"
#include "model/formats/welkin/SkyString.h"
#include "model/text/Ascii.h"

namespace welkin::lua {

ConfigFile::ConfigFile(SourceFile root) : Document(std::move(root)) {
    reread();
}

std::string ConfigFile::textOf(const authority::Config& config) {
    Literal table = presets::writtenSettings(config).named(tableName);
    table.children.insert(table.children.end() - 1, presets::writtenPresets(config.presets));
    return "-- Every player downloads this file. Keep secrets out of it.\n\n" + writeMember(table, Syntax::Lua) + '\n';
}

Project ConfigFile::read(Sources& sources) {
    const std::string_view text = sources.bytes(FileId::Root);
    m_isReadable = false;
    Result<Variables> variables = checkIsPlainText(text, FileId::Root).and_then([=] { return readVariables(text); });
    if (!variables) return lastGoodProject(variables.error());
    Literal& table = variables->values[std::string(tableName)];
    if (table.reason) return lastGoodProject({PresetCode::SettingNotFixed, table.span, {fromUtf8(tableName)}});
    if (table.kind != Literal::Kind::Object) return lastGoodProject({PresetCode::NoConfigTable, table.span});
    m_isReadable = true;

    Project project{.hasPresets = true, .constants = std::move(variables->constants), .diagnostics = findSecrets(text)};
    Diagnostics& findings = project.diagnostics;
    findings.insert(findings.end(), variables->warnings.begin(), variables->warnings.end());
    walk(table, [&](const Literal& each, const std::string& /*path*/) {
        // A decimal comma leaves the digits after it as an entry without a name.
        if (each.kind == Literal::Kind::Number && each.keySpan == Span() && ascii::allDigits(each.key))
            findings.push_back({PresetCode::NamelessNumber, each.use});
        return true;
    });
    if (!table.member("presets")) findings.push_back({AmbientCode::MissingField, table.span.front(), {"presets"}});
    project.authority = presets::readAuthority(table, table.member("presets"), Syntax::Lua, findings);
    project.config = std::move(table);
    presets::readLooks(*this, true, project);
    notebook::readSite(notebook(), project);
    project.start.timeOfDay = project.authority.startupTime;
    std::ranges::stable_sort(findings, {}, &Diagnostic::span);
    return project;
}

Outcome ConfigFile::editSky(const SkyEdit& edit) {
    return TreeEdit(*this).then([&] { return presets::editLook(*this, *project().shownPreset, edit); }).commit();
}

Outcome ConfigFile::setStart(LocalTime start) {
    return TreeEdit(*this)
        .then([&] { return presets::setByPath(*this, "startupTime", {fromUtf8(clockText(timeOfDay(start)))}); })
        .then([&] { return notebook::setSite(*this, "date", dateText(dateOf(start))); })
        .commit();
}

Outcome ConfigFile::set(const QString& key, const QStringList& values) {
    const std::string path = key.toStdString();
    if (path.starts_with("site.")) return notebook::setSite(*this, path.substr(5), values.join(u' ').toStdString());
    return presets::setByPath(*this, path, values);
}

std::vector<std::string_view> ConfigFile::wordsAt(Span place) const {
    return notebook::skyWordsAt(*this, place);
}

} // namespace welkin::lua
