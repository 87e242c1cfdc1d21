#include "model/project/welkin/WelkinFile.h"

#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/AmbientEdit.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/open77/presets/PresetPaths.h"
#include "model/open77/presets/PresetReader.h"
#include "model/section/SkyString.h"
#include "model/tree/LiteralPath.h"

namespace welkin {

WelkinFile::WelkinFile(const Opening& opening) : Document(opening) {
    reread();
}

DocumentContents WelkinFile::read(Sources& sources) {
    if (welkinJsonError()) return lastGoodContents(*welkinJsonError());
    using Kind = Literal::Kind;
    const Literal& root = welkinJson();
    Diagnostics findings;
    const Literal* sky = memberOfKind(root, "sky", Kind::String, R"("clouds cumulus sct 1100")", findings);
    DocumentContents contents;
    contents.setSky(sky ? section::readSkyString(sources, *sky, contents.diagnostics) : WrittenSky{.sectionCount = 1});
    const Literal* settings = memberOfKind(root, "authority", Kind::Object, R"({ "timeScale": 8 })", findings);
    const bool isAboutPresets = settings || root.member("presets");
    authority::Config config = presets::readAuthority(settings ? *settings : Literal(), root.member("presets"),
                                                      presets::Home::WelkinFile, findings);
    if (settings && settings->member("startupTime")) contents.start.timeOfDay = config.startupTime;
    presets::addPresets(*this, {.config = std::move(config), .isSubject = isAboutPresets}, contents);
    // A file of nothing but presets opens on the first weather of its server.
    if (isAboutPresets && !sky && !root.member("weatherTable")) presets::showFirstWeather(contents);
    welkin_json::readSite(root, contents);
    contents.diagnostics.insert(contents.diagnostics.end(), findings.begin(), findings.end());
    std::ranges::stable_sort(contents.diagnostics, {}, &Diagnostic::span);
    return contents;
}

std::vector<std::string_view> WelkinFile::wordsAt(Span place) const {
    return section::skyWordsAt(*this, place);
}

bool WelkinFile::hasSky() const {
    return presets::shownPresetOf(contents()) || welkinJson().member("sky") || !welkinJson().member("weatherTable");
}

Outcome WelkinFile::editSky(const SkyEdit& edit) {
    if (const auto preset = presets::shownPresetOf(contents())) return presets::editLook(*this, *preset, edit);
    return section::editSkyString(*this, welkin_json::pathOf("sky"), edit);
}

Outcome WelkinFile::setStart(LocalTime start) {
    return TreeEdit(*this)
        .then([&] { return welkin_json::setSite(*this, "date", dateText(dateOf(start))); })
        .then([&] { return welkin_json::setSite(*this, "time", clockText(timeOfDay(start))); })
        .commit();
}

Outcome WelkinFile::set(const QString& key, const QStringList& values) {
    const std::string path = key.toStdString();
    const std::string value = values.join(u' ').toStdString();
    if (path == "sky")
        return TreeEdit(*this)
            .then([&] { return section::checkSkyText(value); })
            .set(welkin_json::pathOf("sky"), Literal::ofText(value))
            .commit();
    if (path.starts_with("site.")) return welkin_json::setSite(*this, path.substr(5), value);
    if (path.starts_with("authority.") || path.starts_with("presets.")) return presets::setByPath(*this, path, values);
    if (key.contains(u'.') && !path.starts_with("sky.") && !path.starts_with("clouds."))
        return ambient::setByPath(*this, path, values);
    const QString entry = path.starts_with("sky.") ? key.mid(4) : key;
    return section::editSkyString(*this, welkin_json::pathOf("sky"),
                                  [&](section::BareSection& bare) { return bare.set(entry, values); });
}

} // namespace welkin
