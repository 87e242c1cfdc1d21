#include "model/project/LookEdit.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/open77/presets/PresetPaths.h"
#include "model/project/Formats.h"

namespace welkin::looks {
namespace {

/// The NAME of `presets.NAME.look`. Empty for any other path.
QString presetOfPath(const QString& path) {
    const QStringList steps = path.split(u'.');
    const bool fits = steps.size() >= 3 && steps.front() == u"presets" && steps.back() == u"look";
    return fits ? steps.mid(1, steps.size() - 2).join(u'.') : QString();
}

} // namespace

bool isLookPath(const QString& path) {
    return path.toLower() == u"look" || !presetOfPath(path).isEmpty();
}

Outcome setByPath(Document& document, const QString& path, const Conditions& weather,
                  const std::optional<scenery::KeyId>& key) {
    if (Outcome sound = document.checkIsReadable(); !sound) return sound;
    const auto replacePreset = [&](std::size_t index) { return presets::replaceLook(document, index, weather); };
    if (const QString name = presetOfPath(path); !name.isEmpty()) {
        if (!document.format().holds(ContentKind::Presets)) return refuse(EditCode::UnknownKey, {path});
        return presets::indexOfPreset(presets::configOf(document.contents()), name.toStdString())
            .and_then(replacePreset);
    }
    if (const auto shown = presets::shownPresetOf(document.contents())) return replacePreset(*shown);
    const SkyEdit replacement = replacementBy(weather);
    Outcome replaced = key ? scenery::editKey(document, *key, replacement) : document.editSky(replacement);
    if (replaced && weather.hazeColour != plainHaze) document.remark({LookCode::HazeColourLeftOut});
    return replaced;
}

Result<QByteArray> newFileText(const Format& format, const Look& look) {
    const std::unique_ptr<Document> draft = makeDocument(format, {}, format.blank);
    const Site site = draft->contents().site;
    // The sun stands as it does in the picture, even if that was taken at another longitude.
    const Seconds sunsLead = wholeDay * (look.moment.place.longitude - site.place.longitude) / 360;
    const Conditions weather = inPlaceOf({.seed = look.weather().seed}, look.weather());
    return draft->editSky([&](EditableSky& target) { return target.replaceWeather(weather); })
        .and_then([&] { return draft->setStart(site.zone.toLocal(look.moment.time + sunsLead)); })
        .map([&] { return draft->sources()[FileId::Root].bytes; });
}

} // namespace welkin::looks
