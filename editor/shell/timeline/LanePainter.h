#pragma once

#include "editor/shell/timeline/Lanes.h"
#include "model/viewing/timeline/TimeWindow.h"

#include <QRect>

class QPainter;

namespace welkin {

/// Paints lanes by asking the world timeline about each column of pixels, so that the cost is the same at any zoom.
class LanePainter {
public:
    LanePainter(QPainter& painter, const WorldTimeline& worldTimeline, const TimeWindow& window);

    void paint(const Lane& lane, QRect area);

private:
    /// Columns that share a name.
    struct Run {
        int left;
        int right;
        std::string_view name;
    };

    Instant timeOfColumn(int column) const;
    double xOf(Instant time) const;
    double dayWidth() const;
    std::vector<Run> runsOf(const std::function<std::string_view(Instant)>& nameAt) const;
    void label(const Run& run, const QString& text, QColor colour);
    bool askToZoomIn(double leastDayWidth);

    void paintRuler();
    void paintSky();
    void paintHeavens(QColor sun, QColor moon, QColor horizonColour);
    void paintStory(const Lane& lane);
    void paintPhases();
    void paintWeather(const WeatherSourceId& weatherSource);

    QPainter& m_painter;
    const WorldTimeline& m_worldTimeline;
    const Daylight& m_daylight;
    TimeWindow m_window;
    QRect m_area;
    std::optional<WeatherLanes> m_story; ///< Sampled once for all its lanes.
};

} // namespace welkin
