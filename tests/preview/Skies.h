#pragma once

#include "model/weather/Moment.h"

#include <QImage>

#include <cmath>

namespace welkin {

/// A time of 21 June 2027, UTC. At the default place noon is at 10:45, and the sun sets at 19:10.
inline Instant midsummerAt(Seconds time) {
    return std::chrono::sys_days(std::chrono::year(2027) / 6 / 21) + time;
}

inline CloudLayer layerOf(Genus genus, float oktas) {
    return {genus, oktas / 8, traits(genus).base, traits(genus).base + traits(genus).depth};
}

inline Moment noonWith(std::vector<CloudLayer> clouds) {
    return {.time = midsummerAt(std::chrono::minutes(645)), .conditions = {.clouds = std::move(clouds)}};
}

/// Four layers, ground fog and rain.
inline Moment foulWeather() {
    Moment moment = noonWith({layerOf(Genus::Stratocumulus, 4), layerOf(Genus::Cumulus, 3),
                              layerOf(Genus::Altocumulus, 4), layerOf(Genus::Cirrus, 4)});
    moment.conditions.groundFog = {30, 600};
    moment.conditions.precipitation = {PrecipitationKind::Rain, 0.6F};
    return moment;
}

/// The peak signal-to-noise ratio of two pictures of one size, in decibels.
inline double psnr(const QImage& first, const QImage& second) {
    double squares = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x) {
            const QRgb a = first.pixel(x, y);
            const QRgb b = second.pixel(x, y);
            squares +=
                std::pow(qRed(a) - qRed(b), 2) + std::pow(qGreen(a) - qGreen(b), 2) + std::pow(qBlue(a) - qBlue(b), 2);
        }
    return 10 * std::log10(255. * 255 * 3 * first.width() * first.height() / squares);
}

} // namespace welkin
