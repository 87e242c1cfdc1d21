#include "model/timeline/Sheet.h"

#include "model/document/Sources.h"

#include <QCoreApplication>

namespace welkin {
namespace {

std::vector<Showing> showingsOf(Showing::Kind kind, const std::vector<std::string>& names) {
    std::vector<Showing> all;
    all.reserve(names.size());
    for (const std::string& name : names) all.push_back({kind, name});
    return all;
}

} // namespace

bool Sheet::Wish::fits() const {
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

std::vector<Showing> Sheet::presetRows(const Course& course) {
    return showingsOf(Showing::Kind::Preset, course.presets());
}

std::vector<Showing> Sheet::placeRows(const Course& course) {
    return showingsOf(Showing::Kind::Place, course.places());
}

std::vector<Showing> Sheet::usualRows(const Course& course) {
    if (course.project().hasPresets && !course.presets().empty()) return presetRows(course);
    return course.places().empty() ? std::vector{course.usualWeather()} : placeRows(course);
}

Sheet Sheet::of(const Course& course, const Wish& wish, const QString& fileName) {
    Sheet sheet{.title = QStringLiteral("%1   %2").arg(fileName, fromUtf8(dateText(wish.date))).trimmed()};
    for (const Seconds hour : wish.hours) sheet.columns << fromUtf8(clockText(hour));
    for (const Showing& row : wish.rows) {
        sheet.rows << (row.kind == Showing::Kind::OwnSky || row.kind == Showing::Kind::Cells ? QString()
                                                                                             : showingName(row));
        for (const Seconds hour : wish.hours) {
            const Instant time = course.world().instantOf(wish.date + hour, wish.date);
            ViewState tile = wish.view;
            tile.time = time;
            tile.weather = row;
            Shot shot = makeShot(course, tile);
            if (wish.frame) wish.frame(shot);
            sheet.tiles.push_back(std::move(shot));
            sheet.captions << (row.kind == Showing::Kind::Place ? weatherText(course.track(row).at(time)) : QString());
        }
    }
    return sheet;
}

QString showingName(const Showing& showing) {
    switch (showing.kind) {
    case Showing::Kind::OwnSky: return QCoreApplication::translate("Showing", "The file's sky");
    case Showing::Kind::Scheduler: return QCoreApplication::translate("Showing", "Scheduler");
    case Showing::Kind::Cells: return QCoreApplication::translate("Showing", "Cell changes");
    default: return excerptOf(showing.name);
    }
}

QString weatherText(ambient::Weather weather) {
    if (weather.kind == ambient::clearKind) return excerptOf(weather.kind);
    return QCoreApplication::translate("Showing", "%1 %2%")
        .arg(excerptOf(weather.kind), QString::number(weather.intensity * 100, 'f', 0));
}

} // namespace welkin
