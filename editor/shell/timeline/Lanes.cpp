#include "editor/shell/timeline/Lanes.h"

#include "model/base/files/Sources.h"
#include "model/open77/presets/Presets.h"
#include "model/viewing/timeline/Sheet.h"
#include "model/viewing/timeline/TimeText.h"

#include <QColor>
#include <QLocale>

namespace welkin {

std::vector<Lane> Lane::allOf(const WorldTimeline& worldTimeline, bool hasKeys) {
    const WeatherSourceId story{WeatherSourceId::Kind::Cells};
    std::vector<Lane> lanes{{Type::Ruler}};
    if (hasKeys) {
        // The light shares one lane, so that the picture keeps its room on a small screen.
        lanes.insert(lanes.end(), {{Type::SkyAndHeavens}, {Type::Keys}});
        for (const WeatherLane figure : allWeatherLanes) lanes.push_back({Type::Story, story, figure});
    } else {
        lanes.push_back({Type::Sky});
        // Neither pixel art nor a server's game has the real sun.
        const DocumentContents& contents = worldTimeline.contents();
        if (contents.hasSky && !presets::isAboutPresets(contents)) lanes.push_back({Type::Heavens});
        if (!worldTimeline.daylight().phases().empty()) lanes.push_back({Type::Phases});
    }
    for (WeatherSourceId& weatherSource : worldTimeline.changing())
        if (weatherSource != story) lanes.push_back({Type::Weather, std::move(weatherSource)});
    return lanes;
}

QString Lane::name() const {
    switch (type) {
    case Type::Ruler: return tr("Game time");
    case Type::Sky:
    case Type::SkyAndHeavens: return tr("Sky");
    case Type::Keys: return tr("Keys");
    case Type::Story: return WeatherLanes::nameOf(figure);
    case Type::Heavens: return tr("Sun, moon");
    case Type::Phases: return tr("Phase");
    case Type::Weather: break;
    }
    return weatherSource.kind == WeatherSourceId::Kind::Scheduler ? tr("Typical run")
                                                                  : weatherSourceName(weatherSource);
}

double Lane::height() const {
    switch (type) {
    case Type::Keys: return 2.2;
    case Type::Heavens: return 1.9;
    case Type::Story: return 1.7;
    default: return 1.35;
    }
}

QString Lane::readout(const WorldTimeline& worldTimeline, Instant time) const {
    const Daylight& daylight = worldTimeline.daylight();
    const auto number = [](double value, int decimals) { return QLocale().toString(value, 'f', decimals); };
    switch (type) {
    case Type::Ruler: return whenText(daylight, time);
    case Type::Sky: {
        if (!daylight.clock()) return {};
        const ambient::DayState day = daylight.clock()->at(time);
        return tr("%1 at %2, night %3").arg(QColor(QRgb(day.color)).name(), number(day.alpha, 2), number(day.night, 2));
    }
    case Type::Heavens: {
        const Ephemeris sky = ephemerisAt(worldTimeline.world().sunTimeOf(time), worldTimeline.contents().site.place);
        return tr("sun %1°, moon %2°, %3% lit")
            .arg(number(sky.sun.altitude, 1), number(sky.moon.altitude, 0),
                 number(sky.moonIlluminatedFraction * 100, 0));
    }
    case Type::Phases: return phaseName(daylight, daylight.phaseAt(time));
    case Type::SkyAndHeavens:
        return tr("%1: %2").arg(Lane{Type::Phases}.readout(worldTimeline, time),
                                Lane{Type::Heavens}.readout(worldTimeline, time));
    case Type::Keys: return {};
    case Type::Story:
        return WeatherLanes::readout(figure, worldTimeline.track(weatherSource).conditionsAt(time),
                                     worldTimeline.contents().air());
    case Type::Weather: break;
    }
    return weatherText(weatherSource, worldTimeline.track(weatherSource).at(time));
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
