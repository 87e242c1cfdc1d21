#include "editor/shell/timeline/Lanes.h"

#include "model/base/files/Sources.h"
#include "model/viewing/timeline/Sheet.h"
#include "model/viewing/timeline/TimeText.h"

#include <QColor>
#include <QLocale>

namespace welkin {

std::vector<Lane> Lane::allOf(const WorldTimeline& worldTimeline) {
    std::vector<Lane> lanes{{Type::Ruler}, {Type::Sky}, {Type::Heavens}};
    if (!worldTimeline.daylight().phases().empty()) lanes.push_back({Type::Phases});
    for (WeatherSourceId& weatherSource : worldTimeline.changing())
        lanes.push_back({Type::Weather, std::move(weatherSource)});
    return lanes;
}

QString Lane::name(const WorldTimeline& worldTimeline) const {
    switch (type) {
    case Type::Ruler: return worldTimeline.daylight().clock() ? tr("Game time") : tr("Time");
    case Type::Sky: return tr("Sky");
    case Type::Heavens: return tr("Sun, moon");
    case Type::Phases: return tr("Phase");
    case Type::Weather: break;
    }
    return weatherSource.kind == WeatherSourceId::Kind::Scheduler ? tr("Typical run")
                                                                  : weatherSourceName(weatherSource);
}

double Lane::height() const {
    return type == Type::Heavens ? 1.9 : 1.35;
}

QString Lane::readout(const WorldTimeline& worldTimeline, Instant time) const {
    const Daylight& daylight = worldTimeline.daylight();
    const auto figure = [](double value, int decimals) { return QLocale().toString(value, 'f', decimals); };
    switch (type) {
    case Type::Ruler: return whenText(daylight, time);
    case Type::Sky: {
        if (!daylight.clock()) return {};
        const ambient::DayState day = daylight.clock()->at(time);
        return tr("%1 at %2, night %3").arg(QColor(QRgb(day.color)).name(), figure(day.alpha, 2), figure(day.night, 2));
    }
    case Type::Heavens: {
        const Ephemeris sky = ephemerisAt(worldTimeline.world().sunTimeOf(time), worldTimeline.contents().site.place);
        return tr("sun %1°, moon %2°, %3% lit")
            .arg(figure(sky.sun.altitude, 1), figure(sky.moon.altitude, 0),
                 figure(sky.moonIlluminatedFraction * 100, 0));
    }
    case Type::Phases: return phaseName(daylight, daylight.phaseAt(time));
    case Type::Weather: break;
    }
    const WeatherTrack& track = worldTimeline.track(weatherSource);
    QString weather = weatherText(track.at(time));
    if (weatherSource.kind != WeatherSourceId::Kind::Cells) return weather;
    const QString seen =
        tr("%1, visibility %2 m").arg(weather, figure(track.conditionsAt(time).visibilityAtGround(), 0));
    return track.labelAt(time).empty() ? seen : tr("%1: %2").arg(excerptOf(track.labelAt(time)), seen);
}

QString whenText(const Daylight& daylight, Instant time) {
    const QString hour = hourText(daylight.hourAt(time));
    if (daylight.clock()) return Lane::tr("%1, at %2 UTC").arg(hour, instantText(time).replace(u'T', u' ').chopped(1));
    return Lane::tr("%1 on %2").arg(hour, fromUtf8(dateText(dateOf(daylight.localTimeAt(time)))));
}

QString phaseName(const Daylight& daylight, std::string_view phase) {
    if (daylight.clock()) return excerptOf(phase);
    if (phase == "dawn") return Lane::tr("dawn");
    if (phase == "dusk") return Lane::tr("dusk");
    return phase == "day" ? Lane::tr("day") : Lane::tr("night");
}

} // namespace welkin
