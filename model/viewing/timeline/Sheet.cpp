#include "model/viewing/timeline/Sheet.h"

#include "model/base/files/Sources.h"
#include "model/open77/presets/Presets.h"

#include <QCoreApplication>

namespace welkin {
namespace {

std::vector<WeatherSourceId> weatherSourcesOf(WeatherSourceId::Kind kind, const std::vector<std::string>& names) {
    std::vector<WeatherSourceId> all;
    all.reserve(names.size());
    for (const std::string& name : names) all.push_back({kind, name});
    return all;
}

} // namespace

bool Sheet::Request::fits() const {
    constexpr int border = 40;
    const qint64 width = std::ssize(hours) * (view.size.width() + border);
    const qint64 height = std::ssize(rows) * (view.size.height() + border);
    return hours.size() * rows.size() <= mostTiles && std::max(width, height) <= longestSide &&
           width * height <= mostPixels;
}

std::vector<Seconds> Sheet::evenHours(int count) {
    std::vector<Seconds> hours;
    hours.reserve(count);
    for (int index = 0; index < count; ++index) hours.push_back(wholeDay * index / count);
    return hours;
}

std::vector<WeatherSourceId> Sheet::presetRows(const WorldTimeline& worldTimeline) {
    return weatherSourcesOf(WeatherSourceId::Kind::Preset, worldTimeline.presets());
}

std::vector<WeatherSourceId> Sheet::placeRows(const WorldTimeline& worldTimeline) {
    return weatherSourcesOf(WeatherSourceId::Kind::Place, worldTimeline.places());
}

std::vector<WeatherSourceId> Sheet::usualRows(const WorldTimeline& worldTimeline) {
    if (presets::isAboutPresets(worldTimeline.contents()) && !worldTimeline.presets().empty())
        return presetRows(worldTimeline);
    return worldTimeline.places().empty() ? std::vector{worldTimeline.usualWeather()} : placeRows(worldTimeline);
}

Sheet Sheet::of(const WorldTimeline& worldTimeline, const Request& request, const QString& fileName) {
    Sheet sheet{.title = QStringLiteral("%1   %2").arg(fileName, fromUtf8(dateText(request.date))).trimmed()};
    for (const Seconds hour : request.hours) sheet.columns << fromUtf8(clockText(hour));
    for (const WeatherSourceId& row : request.rows) {
        sheet.rows << (row.kind == WeatherSourceId::Kind::OwnSky || row.kind == WeatherSourceId::Kind::Cells
                           ? QString()
                           : weatherSourceName(row));
        for (const Seconds hour : request.hours) {
            const Instant time = worldTimeline.world().instantOf(request.date + hour, request.date);
            ViewState tile = request.view;
            tile.time = time;
            tile.weather = row;
            Shot shot = makeShot(worldTimeline, tile);
            if (request.frame) request.frame(shot);
            sheet.tiles.push_back(std::move(shot));
            sheet.captions << (row.kind == WeatherSourceId::Kind::Place
                                   ? weatherText(row, worldTimeline.track(row).at(time))
                                   : QString());
        }
    }
    return sheet;
}

QString weatherSourceName(const WeatherSourceId& weatherSource) {
    switch (weatherSource.kind) {
    case WeatherSourceId::Kind::OwnSky: return QCoreApplication::translate("WeatherSource", "The file's sky");
    case WeatherSourceId::Kind::Scheduler: return QCoreApplication::translate("WeatherSource", "Scheduler");
    case WeatherSourceId::Kind::Cells: return QCoreApplication::translate("WeatherSource", "The scenery's keys");
    default: return excerptOf(weatherSource.name);
    }
}

QString kindName(const WeatherSourceId& source, std::string_view kind) {
    const bool isOwn = source.kind == WeatherSourceId::Kind::Place || source.kind == WeatherSourceId::Kind::Scheduler;
    if (isOwn) return excerptOf(kind);
    if (kind == ambient::clearKind) return QCoreApplication::translate("WeatherSource", "clear");
    if (kind == "rain") return QCoreApplication::translate("WeatherSource", "rain");
    if (kind == "snow") return QCoreApplication::translate("WeatherSource", "snow");
    return kind == "fog" ? QCoreApplication::translate("WeatherSource", "fog") : excerptOf(kind);
}

QString weatherText(const WeatherSourceId& source, ambient::Weather weather) {
    if (weather.kind == ambient::clearKind) return kindName(source, weather.kind);
    return QCoreApplication::translate("WeatherSource", "%1 %2%")
        .arg(kindName(source, weather.kind), QString::number(weather.intensity * 100, 'f', 0));
}

} // namespace welkin
