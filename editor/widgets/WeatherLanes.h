#pragma once

#include "model/weather/Conditions.h"

#include <QCoreApplication>
#include <QRect>

#include <array>
#include <functional>

class QPainter;

namespace welkin {

enum class WeatherLane { Cover, Visibility, Precipitation };

inline constexpr std::array allWeatherLanes{WeatherLane::Cover, WeatherLane::Visibility, WeatherLane::Precipitation};

/// Paints a weather along time as filled curves, with its value in words wherever that holds for long enough.
class WeatherLanes {
    Q_DECLARE_TR_FUNCTIONS(WeatherLanes)

public:
    /// Asks for the weather once for each of `width` columns. `share` runs from 0 at the left to 1 at the right.
    WeatherLanes(const std::function<Conditions(double share)>& weatherAt, int width, Celsius air);

    /// In the painter's font.
    void paint(QPainter& painter, WeatherLane lane, QRect area) const;

    static QString nameOf(WeatherLane lane);
    static QString readout(WeatherLane lane, const Conditions& conditions, Celsius air);

private:
    /// What one lane shows of one weather. Equal words mean equal `figure` and `isOtherKind`.
    struct Column {
        double height = 0;        ///< 0..1
        int figure = 0;           ///< Eighths, metres or per cent, rounded as they are shown.
        bool isOtherKind = false; ///< Fog, or snow.
    };

    static Column columnOf(WeatherLane lane, const Conditions& conditions, Celsius air);
    static QString wordsFor(WeatherLane lane, const Column& column);
    void paintCurve(QPainter& painter, WeatherLane lane, QRect area) const;
    void paintWords(QPainter& painter, WeatherLane lane, QRect area) const;

    std::array<std::vector<Column>, allWeatherLanes.size()> m_columns;
};

} // namespace welkin
