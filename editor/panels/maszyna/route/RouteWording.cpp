#include "editor/panels/maszyna/route/RouteWording.h"

#include <QLocale>

#include <cmath>

namespace welkin {
namespace {

QString kilometresText(double metres, int decimals) {
    const double scale = std::pow(10., decimals);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(metres / 1000 * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

} // namespace

QString RouteWording::distance(double metres) {
    return metres < 999.5 ? tr("%1 m").arg(qRound(metres)) : tr("%1 km").arg(kilometresText(metres, 2));
}

QString RouteWording::reach(const ground::RailHeights& heights, const ground::WeatherLevels& levels) {
    const double inFog = heights.metresInFog(levels);
    const double inCloud = heights.metresInCloud(levels);
    // A few metres of track must not read as none, nor all but a few as all.
    const auto isFine = [&](double part) { return part >= 0.5 && (part < 50 || heights.metres() < 1000); };
    const int decimals = isFine(inFog) || isFine(inCloud) || isFine(heights.metres() - inFog) ? 3 : 1;
    const QString all = kilometresText(heights.metres(), decimals);
    const QString fog = kilometresText(inFog, decimals);
    const QString cloud = kilometresText(inCloud, decimals);
    if (inFog > 0 && inCloud > 0) return tr("%1 of %2 km in fog, and %3 km in cloud").arg(fog, all, cloud);
    if (inFog > 0) return tr("%1 of %2 km in fog").arg(fog, all);
    if (inCloud > 0) return tr("%1 of %2 km in cloud").arg(cloud, all);
    if (levels.fogTop) return tr("The fog lies below all %1 km of track").arg(all);
    return tr("No ground fog on %1 km of track").arg(all);
}

QString RouteWording::signal(const ground::Sighting& sighting, double ahead, bool isBehindTerrain) {
    return tr("The signal is seen from %1: %2.").arg(range(sighting), verdict(sighting, ahead, isBehindTerrain));
}

QString RouteWording::board(const ground::Sighting& sighting, double ahead, bool isBehindTerrain, bool isDark) {
    const QString sentence =
        isDark ? tr("The board's outline is seen from %1: %2.") : tr("The board is seen from %1: %2.");
    return sentence.arg(range(sighting), verdict(sighting, ahead, isBehindTerrain));
}

QString RouteWording::range(const ground::Sighting& sighting) {
    if (!sighting.range) return tr("over %1").arg(distance(ground::farthestSighting));
    return distance(*sighting.range);
}

QString RouteWording::verdict(const ground::Sighting& sighting, double ahead, bool isBehindTerrain) {
    if (!sighting.isSeen) return tr("lost at %1").arg(distance(ahead));
    return (isBehindTerrain ? tr("behind terrain at %1") : tr("in sight at %1")).arg(distance(ahead));
}

double roundStepFrom(double least) {
    const double power = std::pow(10., std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= least) return factor * power;
    return 10 * power;
}

} // namespace welkin
