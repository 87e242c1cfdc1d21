#include "model/looks/Look.h"

#include "model/section/SectionWriter.h"

#include <QCoreApplication>

namespace welkin::looks {

QString titleOf(LookFamily family) {
    constexpr std::array titles{
        QT_TRANSLATE_NOOP("Looks", "Your looks"),    QT_TRANSLATE_NOOP("Looks", "Fine weather"),
        QT_TRANSLATE_NOOP("Looks", "Clouded skies"), QT_TRANSLATE_NOOP("Looks", "Rain and storms"),
        QT_TRANSLATE_NOOP("Looks", "Fog and snow"),  QT_TRANSLATE_NOOP("Looks", "Coloured haze, for presets")};
    return QCoreApplication::translate("Looks", titles.at(static_cast<std::size_t>(family)));
}

std::string skyTextOf(const Look& look) {
    return ascii::join(section::entriesBetween({}, inPlaceOf({}, look.weather())), " ");
}

Conditions inPlaceOf(const Conditions& present, Conditions weather) {
    weather.elevation = present.elevation;
    weather.seed = present.seed;
    weather.hasLyingSnow = present.hasLyingSnow;
    weather.climate.reset();
    return weather;
}

SkyEdit replacementBy(Conditions weather) {
    return [weather = std::move(weather)](EditableSky& target) {
        Conditions wanted = inPlaceOf(target.conditions(), weather);
        wanted.hazeColour = target.conditions().hazeColour;
        return target.replaceWeather(wanted);
    };
}

bool isInUse(const Conditions& weather, const Conditions& present) {
    Conditions placed = inPlaceOf(present, weather);
    if (!placed.temperature) placed.temperature = present.temperature;
    // The kind says nothing while nothing falls.
    if (!placed.precipitation.falls() && !present.precipitation.falls()) placed.precipitation = present.precipitation;
    return sameConditions(placed, present);
}

} // namespace welkin::looks
