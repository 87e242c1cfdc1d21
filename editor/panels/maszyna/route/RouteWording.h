#pragma once

#include "model/ground/DriverView.h"
#include "model/ground/FogReach.h"

#include <QCoreApplication>

namespace welkin {

class RouteWording {
    Q_DECLARE_TR_FUNCTIONS(RouteWording)

public:
    /// Rounded, in metres or kilometres.
    static QString distance(double metres);
    /// As in "12.4 of 31 km in fog".
    static QString reach(const ground::RailHeights& heights, const ground::WeatherLevels& levels);
    /// Each says from how far it is seen, and whether it is where it stands.
    static QString signal(const ground::Sighting& sighting, double ahead, bool isBehindTerrain);
    static QString board(const ground::Sighting& sighting, double ahead, bool isBehindTerrain, bool isDark);

private:
    static QString range(const ground::Sighting& sighting);
    static QString verdict(const ground::Sighting& sighting, double ahead, bool isBehindTerrain);
};

/// The least of 1, 2 or 5 times a power of ten that is no less than `least`: the step of a scale.
double roundStepFrom(double least);

} // namespace welkin
