#include "model/project/Conversion.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/maszyna/events/WeatherEvent.h"
#include "model/open77/presets/Presets.h"
#include "model/project/welkin/WelkinFormat.h"
#include "model/section/SectionDocument.h"

namespace welkin {
namespace {

QStringList namesOfSky(const Document& document) {
    const DocumentContents& contents = document.contents();
    QStringList names;
    if (document.hasSky() && !presets::shownPresetOf(contents) && !section::skyEntriesOf(contents).empty())
        names << "sky";
    if (document.hasSite() && document.welkinJson().member("site")) names << "site";
    if (!document.hasSite() && contents.start != Start()) names << "time";
    return names;
}

/// These say more than the conditions hold, so no format writes them.
QStringList namesOfUnwrittenEntries(const DocumentContents& contents) {
    QStringList names;
    for (const Diagnostic& each : contents.diagnostics) {
        const QString keyword = each.code == SectionCode::NewerEntry ? each.arguments[0].toLower() : QString();
        if (keyword == u"wind" || keyword == u"snowcover" || keyword == u"location") names << keyword;
    }
    return names;
}

/// The names of all that a document has on the topics that the format lacks.
QStringList namesWithoutTopic(const Document& document, const Format& format) {
    const DocumentContents& contents = document.contents();
    QStringList names;
    if (!format.holds(ContentKind::Events))
        for (const WeatherEvent& event : scenery::eventsOf(contents)) names << "event " + event.name;
    names << namesOfUnwrittenEntries(contents);
    if (!format.holds(ContentKind::Sky)) names << namesOfSky(document);
    if (!format.holds(ContentKind::Ambience))
        for (const ambient::Object& object : ambient::objectsOf(contents)) names << fromUtf8(object.name);
    if (!format.holds(ContentKind::Presets) && presets::isAboutPresets(contents))
        names << QStringList{"presets", "authority"};
    if (!format.holds(ContentKind::Notes))
        for (const Literal& each : notesOf(document)) names << fromUtf8(each.key);
    return names;
}

} // namespace

Result<Conversion> convert(const Document& document, const Format& to) {
    const Diagnostic* error = firstError(document.contents().diagnostics);
    if (error && error->code != SceneryCode::MissingInclude) return refuse(EditCode::TextIsBroken, {}, error->span);
    if (&to == &document.format() && !document.isFolder()) {
        Conversion copy{document.sources()[FileId::Root].bytes};
        for (const FileId file : document.sources().ids())
            if (document.isCompanion(file)) copy.leftBehind << document.sources()[file].path;
        return copy;
    }
    Result<Conversion> written = to.write(document);
    if (written) written->leftBehind = namesWithoutTopic(document, to) + written->leftBehind;
    return written;
}

} // namespace welkin
