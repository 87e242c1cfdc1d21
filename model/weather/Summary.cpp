#include "model/weather/Summary.h"

#include "model/weather/Air.h"

#include <QCoreApplication>

#include <cmath>

namespace welkin {
namespace {

class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    static QString ofPrecipitation(const Conditions& conditions, Celsius air) {
        constexpr Fraction light = 0.35F;
        constexpr Fraction heavy = 0.75F;
        const Fraction intensity = conditions.precipitation.intensity;
        if (fallsAsSnow(conditions, air)) {
            if (intensity <= light) return tr("Light snow");
            return intensity < heavy ? tr("Snow") : tr("Heavy snow");
        }
        const auto thunders = [](const CloudLayer& layer) {
            return layer.genus == Genus::Cumulonimbus && layer.coverage >= 1.F / 8;
        };
        if (intensity <= light) return tr("Light rain");
        if (std::ranges::any_of(conditions.clouds, thunders)) return tr("Thunderstorm");
        return intensity < heavy ? tr("Rain") : tr("Heavy rain");
    }

    static QString ofClouds(const Conditions& conditions) {
        const long eighths = std::lround(totalCoverOf(conditions) * 8);
        if (eighths == 0) return tr("Clear", "the sky");
        if (eighths <= 2) return tr("A few clouds");
        if (eighths <= 4) return tr("Partly cloudy");
        return eighths <= 7 ? tr("Cloudy") : tr("Overcast", "the sky");
    }
};

} // namespace

Fraction totalCoverOf(const Conditions& conditions) {
    Fraction clear = 1;
    for (const CloudLayer& layer : conditions.clouds) clear *= 1 - layer.coverage;
    return 1 - clear;
}

QString summaryOf(const Conditions& conditions, Celsius air) {
    constexpr Metres mistVisibilityLimit = 5000;
    if (conditions.precipitation.falls()) return Summary::ofPrecipitation(conditions, air);
    if (conditions.visibilityAtGround() < fogVisibilityLimit) return Summary::tr("Fog");
    if (conditions.visibilityAtGround() < mistVisibilityLimit) return Summary::tr("Mist");
    return Summary::ofClouds(conditions);
}

} // namespace welkin
