#include "editor/shell/timeline/LanePainter.h"

#include "editor/shell/timeline/KindColour.h"
#include "editor/widgets/Theme.h"
#include "model/base/Arithmetic.h"
#include "model/base/files/Sources.h"

#include <QPainter>

namespace welkin {
namespace {

constexpr double leastDayForCurves = 10;

/// `colour` laid thinly over a lane's ground.
QColor washOf(QColor colour, double strength) {
    return QColor(QRgb(mixRgb(theme::field.rgb() & 0xFFFFFF, colour.rgb() & 0xFFFFFF, strength)));
}

} // namespace

LanePainter::LanePainter(QPainter& painter, const WorldTimeline& worldTimeline, const TimeWindow& window)
    : m_painter(painter), m_worldTimeline(worldTimeline), m_daylight(worldTimeline.daylight()), m_window(window) {}

void LanePainter::paint(const Lane& lane, QRect area) {
    if (area.isEmpty()) return;
    m_area = area;
    m_painter.setClipRect(area);
    if (lane.type != Lane::Type::Ruler) m_painter.fillRect(area, theme::field);
    switch (lane.type) {
    case Lane::Type::Ruler: paintRuler(); break;
    case Lane::Type::Sky: paintSky(); break;
    case Lane::Type::SkyAndHeavens:
        paintSky();
        paintHeavens(theme::dark.amber, QColor(255, 255, 255, 110), QColor(255, 255, 255, 45));
        break;
    case Lane::Type::Keys: break;
    case Lane::Type::Story: paintStory(lane); break;
    case Lane::Type::Heavens:
        if (!askToZoomIn(leastDayForCurves)) paintHeavens(theme::amber, theme::dim, theme::line);
        break;
    case Lane::Type::Phases: paintPhases(); break;
    case Lane::Type::Weather: paintWeather(lane.weatherSource); break;
    }
    m_painter.setClipping(false);
}

Instant LanePainter::timeOfColumn(int column) const {
    // On a grid that does not move with the window, so that nothing shimmers while it is panned.
    const Milliseconds width = m_window.span / m_area.width();
    return Instant(width * (std::round(m_window.begin.time_since_epoch() / width) + column + 0.5));
}

double LanePainter::xOf(Instant time) const {
    return m_area.left() + m_area.width() * m_window.shareOf(time);
}

double LanePainter::dayWidth() const {
    return m_area.width() * (m_daylight.dayLength() / m_window.span);
}

std::vector<LanePainter::Run> LanePainter::runsOf(const std::function<std::string_view(Instant)>& nameAt) const {
    std::vector<Run> runs;
    for (int column = 0; column < m_area.width(); ++column) {
        const std::string_view name = nameAt(timeOfColumn(column));
        if (runs.empty() || runs.back().name != name) runs.push_back({m_area.left() + column, 0, name});
        runs.back().right = m_area.left() + column + 1;
    }
    return runs;
}

void LanePainter::label(const Run& run, const QString& text, QColor colour) {
    const QRect room(run.left + 5, m_area.top(), run.right - run.left - 7, m_area.height());
    if (m_painter.fontMetrics().horizontalAdvance(text) > room.width()) return;
    m_painter.setPen(colour);
    m_painter.drawText(room, Qt::AlignVCenter, text);
}

bool LanePainter::askToZoomIn(double leastDayWidth) {
    if (dayWidth() >= leastDayWidth) return false;
    label({m_area.left(), m_area.right()}, Lane::tr("Zoom in to tell the days apart."), theme::faint);
    return true;
}

void LanePainter::paintRuler() {
    const int room = m_painter.fontMetrics().horizontalAdvance(QStringLiteral("00:00:00 UTC"));
    for (const TimeWindow::Mark& mark : m_window.marks(m_daylight, m_area.width() / room)) {
        const int x = qRound(xOf(mark.time));
        m_painter.fillRect(x, m_area.top() + 3, 1, m_area.height() - 3, mark.startsDay ? theme::dim : theme::line);
        label({x, m_area.right()}, mark.label, mark.startsDay ? theme::text : theme::dim);
    }
}

void LanePainter::paintSky() {
    // Where a column holds much of a day, it shows the mean.
    const int samples = dayWidth() < 12 ? 6 : 1;
    const Milliseconds spread = std::min(m_window.span / m_area.width(), m_daylight.dayLength()) / samples;
    QImage strip(m_area.width(), 1, QImage::Format_RGB32);
    for (int column = 0; column < strip.width(); ++column) {
        Rgb mean = 0;
        for (int sample = 0; sample < samples; ++sample)
            mean = mixRgb(mean, m_daylight.colourAt(timeOfColumn(column) + spread * sample), 1. / (sample + 1));
        strip.setPixel(column, 0, QColor(QRgb(mean)).rgb());
    }
    m_painter.drawImage(m_area, strip);
    if (!m_daylight.clock() || dayWidth() < 8. * static_cast<double>(m_daylight.clock()->options().keys.size())) return;
    for (int day = 0; day <= m_window.span / m_daylight.dayLength() + 1; ++day) {
        for (const ambient::DayKey& key : m_daylight.clock()->options().keys) {
            const double x = xOf(m_daylight.atHour(wholeDay * key.at, m_window.begin) + m_daylight.dayLength() * day);
            if (x >= m_area.left() && x <= m_area.right())
                m_painter.fillRect(qRound(x) - 1, m_area.bottom() - 3, 2, 4, theme::dark.text);
        }
    }
}

void LanePainter::paintHeavens(QColor sun, QColor moon, QColor horizonColour) {
    if (dayWidth() < leastDayForCurves) return;
    const double horizon = m_area.top() + m_area.height() * 0.55;
    m_painter.fillRect(m_area.left(), qRound(horizon), m_area.width(), 1, horizonColour);
    const auto trace = [&](double (Daylight::*altitudeAt)(Instant) const, QColor colour) {
        QPolygonF curve;
        for (int column = -1; column <= m_area.width() + 1; column += 2) {
            const double altitude = (m_daylight.*altitudeAt)(timeOfColumn(column));
            curve << QPointF(m_area.left() + column + 0.5,
                             horizon - (horizon - m_area.top() - 1) * std::sin(qDegreesToRadians(altitude)));
        }
        QPen pen(colour);
        pen.setCosmetic(true);
        m_painter.setPen(pen);
        m_painter.drawPolyline(curve);
    };
    m_painter.setRenderHint(QPainter::Antialiasing);
    trace(&Daylight::moonAltitudeAt, moon);
    trace(&Daylight::sunAltitudeAt, sun);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void LanePainter::paintPhases() {
    if (askToZoomIn(14)) return;
    for (const Run& run : runsOf([this](Instant time) { return m_daylight.phaseAt(time); })) {
        const int width = run.right - run.left;
        const QColor light(QRgb(m_daylight.colourAt(timeOfColumn(run.left - m_area.left() + width / 2))));
        m_painter.fillRect(run.left, m_area.top(), std::max(width - 1, 1), m_area.height(),
                           washOf(light.lighter(130), 0.35));
        if (width > 24) label(run, phaseName(m_daylight, run.name), theme::dim);
    }
}

void LanePainter::paintStory(const Lane& lane) {
    const WeatherTrack& track = m_worldTimeline.track(lane.weatherSource);
    const auto weatherAt = [&](double share) {
        return track.conditionsAt(timeOfColumn(static_cast<int>(share * m_area.width())));
    };
    if (!m_story) m_story.emplace(weatherAt, m_area.width(), m_worldTimeline.contents().air());
    m_story->paint(m_painter, lane.figure, m_area);
}

void LanePainter::paintWeather(const WeatherSourceId& weatherSource) {
    const WeatherTrack& track = m_worldTimeline.track(weatherSource);
    std::string_view kind;
    QColor colour;
    for (int column = 0; column < m_area.width(); ++column) {
        const ambient::Weather weather = track.at(timeOfColumn(column));
        if (weather.intensity <= 0) continue;
        if (std::exchange(kind, weather.kind) != weather.kind || !colour.isValid())
            colour = washOf(colourOfKind(kind), theme::isDark() ? 0.5 : 0.35);
        const int height = std::max(1, qRound(m_area.height() * saturate(weather.intensity)));
        m_painter.fillRect(m_area.left() + column, m_area.bottom() + 1 - height, 1, height, colour);
    }
    for (const Run& run : runsOf([&](Instant time) { return track.labelAt(time); })) {
        if (run.right - run.left > 24)
            label(run, excerptOf(run.name), run.name == ambient::clearKind ? theme::faint : theme::text);
    }
}

} // namespace welkin
