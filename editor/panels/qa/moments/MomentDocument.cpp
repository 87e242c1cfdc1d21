#include "editor/panels/qa/moments/MomentDocument.h"

#include "model/document/SiteEdit.h"
#include "model/engine1681/ambient/KindLook.h"
#include "model/project/Formats.h"

namespace welkin {
namespace {

/// A Moment holds no zone. At MaSzyna's longitude it has most likely come from a file in MaSzyna's zone.
Seconds likelyOffsetOf(const Moment& moment) {
    if (moment.place.longitude == Coordinates().longitude) return Zone().offsetAt(moment.time);
    return std::chrono::hours(std::lround(std::remainder(moment.place.longitude, 360) / 15));
}

} // namespace

Moment skyOf(const Shot& shot) {
    if (shot.sky()) return *shot.sky();
    const ambient::PixelMoment& village = *shot.village();
    const Date date = dateOf(LocalTime(village.time.time_since_epoch()));
    return {.time = Zone().toInstant(date + wholeDay * village.day.phase),
            .conditions = ambient::lookOf({village.weatherKind, village.weatherIntensity})};
}

std::unique_ptr<Document> documentFor(const Shot& shot) {
    const Format& format = ownFormat();
    const std::unique_ptr<Document> draft = makeDocument(format, {}, format.blank);
    const Moment sky = skyOf(shot);
    const Seconds offset = likelyOffsetOf(sky);
    // What a file cannot hold, such as a change that is half done, is left out. The picture is the Moment's own.
    const auto setSite = [&](SiteField field, double value) { std::ignore = setSiteField(*draft, field, value); };
    setSite(SiteField::Latitude, sky.place.latitude);
    setSite(SiteField::Longitude, std::remainder(sky.place.longitude, 360));
    setSite(SiteField::UtcOffset, offset / std::chrono::hours(1));
    std::ignore = draft->setStart(Zone(offset).toLocal(sky.time));
    std::ignore = draft->editSky([&](EditableSky& target) { return target.setWeather(sky.conditions); });
    return makeDocument(format, {}, draft->sources()[FileId::Root].bytes);
}

} // namespace welkin
