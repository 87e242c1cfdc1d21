#include "editor/widgets/WeatherLanes.h"

#include "editor/widgets/Theme.h"
#include "model/base/Arithmetic.h"
#include "model/weather/Air.h"
#include "model/weather/Summary.h"

#include <QPainter>

#include <cmath>

namespace welkin {
namespace {

/// The ends of the visibility's lane, which is logarithmic.
constexpr double laneLeastVisibility = 30;
constexpr double laneMostVisibility = 60000;

int toTwoDigits(double value) {
    const double grain = std::pow(10, std::max(std::floor(std::log10(std::max(value, 1.))) - 1, 0.));
    return qRound(std::round(value / grain) * grain);
}

QColor curveColour(WeatherLane lane, bool isOtherKind) {
    switch (lane) {
    case WeatherLane::Cover: return theme::faint;
    case WeatherLane::Visibility: return isOtherKind ? theme::amber : theme::green;
    case WeatherLane::Precipitation: break;
    }
    return isOtherKind ? theme::violet : theme::accent;
}

} // namespace

WeatherLanes::WeatherLanes(const std::function<Conditions(double share)>& weatherAt, int width, Celsius air) {
    for (int column = 0; column < width; ++column) {
        const Conditions conditions = weatherAt((column + 0.5) / width);
        for (const WeatherLane lane : allWeatherLanes)
            m_columns.at(static_cast<std::size_t>(lane)).push_back(columnOf(lane, conditions, air));
    }
}

QString WeatherLanes::nameOf(WeatherLane lane) {
    switch (lane) {
    case WeatherLane::Cover: return tr("Cloud cover");
    case WeatherLane::Visibility: return tr("Visibility");
    case WeatherLane::Precipitation: break;
    }
    return tr("Rain, snow");
}

QString WeatherLanes::readout(WeatherLane lane, const Conditions& conditions, Celsius air) {
    return wordsFor(lane, columnOf(lane, conditions, air));
}

WeatherLanes::Column WeatherLanes::columnOf(WeatherLane lane, const Conditions& conditions, Celsius air) {
    switch (lane) {
    case WeatherLane::Cover: {
        const double cover = totalCoverOf(conditions);
        return {cover, qRound(cover * 8)};
    }
    case WeatherLane::Visibility: {
        const double seen = conditions.visibilityAtGround();
        return {saturate(std::log(seen / laneLeastVisibility) / std::log(laneMostVisibility / laneLeastVisibility)),
                toTwoDigits(seen), seen < fogVisibilityLimit};
    }
    case WeatherLane::Precipitation: break;
    }
    if (!conditions.precipitation.falls()) return {};
    const double intensity = saturate(static_cast<double>(conditions.precipitation.intensity));
    return {intensity, std::max(qRound(intensity * 100), 1), fallsAsSnow(conditions, air)};
}

QString WeatherLanes::wordsFor(WeatherLane lane, const Column& column) {
    switch (lane) {
    case WeatherLane::Cover: return column.figure == 0 ? tr("clear", "the sky") : tr("%1/8").arg(column.figure);
    case WeatherLane::Visibility:
        return column.figure < 1000 ? tr("%1 m").arg(column.figure) : tr("%L1 km").arg(column.figure / 1000.);
    case WeatherLane::Precipitation: break;
    }
    if (column.figure == 0) return tr("dry");
    return (column.isOtherKind ? tr("snow %1%") : tr("rain %1%")).arg(column.figure);
}

void WeatherLanes::paint(QPainter& painter, WeatherLane lane, QRect area) const {
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.fillRect(area, theme::field);
    paintCurve(painter, lane, area);
    paintWords(painter, lane, area);
    painter.restore();
}

void WeatherLanes::paintCurve(QPainter& painter, WeatherLane lane, QRect area) const {
    const std::vector<Column>& columns = m_columns.at(static_cast<std::size_t>(lane));
    const double step = 1. * area.width() / static_cast<double>(std::max<std::size_t>(columns.size(), 1));
    const double floor = area.bottom() + 1;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // One shape for each stretch of one colour. Level stretches have only their ends, which keeps the shape cheap.
    for (std::size_t begin = 0, end = 0; begin < columns.size(); begin = end) {
        const auto isLike = [&](const Column& each) {
            return each.isOtherKind == columns[begin].isOtherKind && (each.height > 0) == (columns[begin].height > 0);
        };
        const auto pointOf = [&](std::size_t edge, const Column& column) {
            return QPointF(area.left() + step * static_cast<double>(edge), floor - (area.height() - 1) * column.height);
        };
        QPolygonF curve{pointOf(begin, columns[begin])};
        for (; end < columns.size() && isLike(columns[end]); ++end) {
            const bool isLevel = end + 1 < columns.size() && columns[end + 1].height == columns[end].height &&
                                 end > begin && columns[end - 1].height == columns[end].height;
            if (!isLevel) curve << pointOf(end + 1, columns[end]);
        }
        if (columns[begin].height <= 0) continue;
        QColor colour = curveColour(lane, columns[begin].isOtherKind);
        colour.setAlphaF(theme::isDark() ? 0.4F : 0.32F);
        painter.setBrush(colour);
        curve << QPointF(curve.back().x(), floor) << QPointF(curve.front().x(), floor);
        painter.drawPolygon(curve);
    }
}

void WeatherLanes::paintWords(QPainter& painter, WeatherLane lane, QRect area) const {
    constexpr int margin = 5;
    constexpr int narrowestWord = 24;
    const std::vector<Column>& columns = m_columns.at(static_cast<std::size_t>(lane));
    const auto xOf = [&](auto column) {
        return area.left() + static_cast<int>((column - columns.begin()) * area.width() / std::ssize(columns));
    };
    for (auto begin = columns.begin(), end = begin; begin != columns.end(); begin = end) {
        end = std::find_if(begin, columns.end(), [&](const Column& each) {
            return each.figure != begin->figure || each.isOtherKind != begin->isOtherKind;
        });
        const QRect room(xOf(begin) + margin, area.top(), xOf(end) - xOf(begin) - margin, area.height());
        if (room.width() < narrowestWord) continue;
        const QString words = wordsFor(lane, *begin);
        if (painter.fontMetrics().horizontalAdvance(words) > room.width()) continue;
        painter.setPen(begin->figure == 0 ? theme::faint : theme::text);
        painter.drawText(room, Qt::AlignVCenter, words);
    }
}

} // namespace welkin
