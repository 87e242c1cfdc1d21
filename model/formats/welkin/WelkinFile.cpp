#include "model/formats/welkin/WelkinFile.h"

#include "model/formats/ambient/AmbientEdit.h"
#include "model/formats/literals/LiteralPath.h"
#include "model/formats/literals/TreeEdit.h"
#include "model/formats/presets/PresetEdit.h"
#include "model/formats/presets/PresetPaths.h"
#include "model/formats/presets/PresetReader.h"
#include "model/formats/scenery/Scenery.h"
#include "model/formats/welkin/Notebook.h"
#include "model/formats/welkin/SkyString.h"

namespace welkin {

WelkinFile::WelkinFile(SourceFile root) : Document(std::move(root), FileId::Root) {
    reread();
}

Project WelkinFile::read(Sources& sources) {
    if (notebookError()) return lastGoodProject(*notebookError());
    using Kind = Literal::Kind;
    const Literal& root = notebook();
    Diagnostics findings;
    const Literal* sky = memberOfKind(root, "sky", Kind::String, R"("clouds cumulus sct 1100")", findings);
    Project project = sky ? notebook::readSkyString(sources, *sky) : notebook::readSkyText({});
    const Literal* settings = memberOfKind(root, "authority", Kind::Object, R"({ "timeScale": 8 })", findings);
    project.hasPresets = settings || root.member("presets");
    project.authority =
        presets::readAuthority(settings ? *settings : Literal(), root.member("presets"), Syntax::Json, findings);
    if (settings && settings->member("startupTime")) project.start.timeOfDay = project.authority.startupTime;
    // A file of nothing but presets opens on the first weather of its server.
    const bool showsPreset = project.hasPresets && !sky && !root.member("weatherTable");
    presets::readLooks(*this, showsPreset, project);
    notebook::readSite(root, project);
    project.diagnostics.insert(project.diagnostics.end(), findings.begin(), findings.end());
    std::ranges::stable_sort(project.diagnostics, {}, &Diagnostic::span);
    return project;
}

std::vector<std::string_view> WelkinFile::wordsAt(Span place) const {
    return notebook::skyWordsAt(*this, place);
}

bool WelkinFile::hasSky() const {
    return project().shownPreset || notebook().member("sky") || !notebook().member("weatherTable");
}

Outcome WelkinFile::editSky(const SkyEdit& edit) {
    if (const auto preset = project().shownPreset) return presets::editLook(*this, *preset, edit);
    return notebook::editSkyString(*this, notebook::pathOf("sky"), edit);
}

Outcome WelkinFile::setStart(LocalTime start) {
    return TreeEdit(*this)
        .then([&] { return notebook::setSite(*this, "date", dateText(dateOf(start))); })
        .then([&] { return notebook::setSite(*this, "time", clockText(timeOfDay(start))); })
        .commit();
}

Outcome WelkinFile::set(const QString& key, const QStringList& values) {
    const std::string path = key.toStdString();
    const std::string value = values.join(u' ').toStdString();
    if (path == "sky")
        return TreeEdit(*this)
            .then([&] { return notebook::checkSkyText(value); })
            .set(notebook::pathOf("sky"), Literal::ofText(value))
            .commit();
    if (path.starts_with("site.")) return notebook::setSite(*this, path.substr(5), value);
    if (path.starts_with("authority.") || path.starts_with("presets.")) return presets::setByPath(*this, path, values);
    if (key.contains(u'.') && !path.starts_with("sky.") && !path.starts_with("clouds."))
        return ambient::setByPath(*this, path, values);
    const QString entry = path.starts_with("sky.") ? key.mid(4) : key;
    return notebook::editSkyString(*this, notebook::pathOf("sky"),
                                   [&](scenery::Scenery& section) { return section.set(entry, values); });
}

} // namespace welkin
