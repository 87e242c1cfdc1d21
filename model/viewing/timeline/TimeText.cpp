#include "model/viewing/timeline/TimeText.h"

#include "model/viewing/timeline/TimeRanges.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace welkin {

std::optional<Instant> parseInstant(const std::string& typed) {
    const QString text = QString::fromStdString(typed);
    bool isNumber = false;
    double milliseconds = text.toDouble(&isNumber);
    if (!isNumber) {
        QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
        if (time.timeSpec() == Qt::LocalTime) time.setTimeSpec(Qt::UTC);
        if (!time.isValid()) return std::nullopt;
        milliseconds = static_cast<double>(time.toMSecsSinceEpoch());
    }
    return std::isfinite(milliseconds) ? std::optional(Instant(Milliseconds(milliseconds))) : std::nullopt;
}

std::optional<Instant> findInstant(const QString& text) {
    static const QRegularExpression pattern(
        QStringLiteral(R"((?<![\d.])(?:(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?))"
                       R"((?: ?(?:UTC|GMT)?([+-]\d\d(?::?\d\d)?)(?![\d:]))?|(\d{12,13}(?:\.\d+)?))(?!\d|:\d))"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found = pattern.match(text);
    QString written = text.trimmed();
    if (found.capturedLength(4) > 0 && !parseInstant(written.toStdString())) written = found.captured(4);
    if (found.capturedLength(1) > 0) written = found.captured(1) + u'T' + found.captured(2) + found.captured(3);
    const std::optional<Instant> time = parseInstant(written.toStdString());
    return time && abs(time->time_since_epoch()) <= farthestTime ? time : std::nullopt;
}

QString utcText(Instant time) {
    return instantText(time).replace(u'T', u' ').replace(u'Z', QStringLiteral(" UTC"));
}

QString instantText(Instant time) {
    const auto milliseconds = static_cast<qint64>(std::clamp(std::floor(time.time_since_epoch().count()), -1e17, 1e17));
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC).toString(Qt::ISODate);
}

QDate qtDateOf(Date date) {
    return QDate(1970, 1, 1).addDays(date.time_since_epoch().count());
}

Date dateOf(QDate date) {
    return Date(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
}

std::optional<HourRange> parseHourRange(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos) return std::nullopt;
    const auto from = parseClock(text.substr(0, dots));
    const auto to = parseClock(text.substr(dots + 2));
    return from && to ? std::optional(HourRange{*from, *to}) : std::nullopt;
}

QString hourText(Seconds timeOfDay) {
    constexpr double roundingNoise = 0.01;
    return QTime(0, 0).addSecs(static_cast<int>(timeOfDay.count() + roundingNoise)).toString(Qt::ISODate);
}

QString durationText(Seconds duration) {
    constexpr std::array<std::pair<qint64, const char*>, 4> units{{{86400, QT_TRANSLATE_NOOP("Duration", "%1 d")},
                                                                   {3600, QT_TRANSLATE_NOOP("Duration", "%1 h")},
                                                                   {60, QT_TRANSLATE_NOOP("Duration", "%1 min")},
                                                                   {1, QT_TRANSLATE_NOOP("Duration", "%1 s")}}};
    qint64 left = qRound64(std::abs(duration.count()));
    QStringList parts;
    for (int used = 0; const auto& [seconds, pattern] : units) {
        const qint64 count = left / seconds;
        left %= seconds;
        used += used > 0 || count > 0 ? 1 : 0;
        if (count > 0 || (seconds == 1 && used == 0))
            parts << QCoreApplication::translate("Duration", pattern).arg(count);
        if (used == 2) break;
    }
    return parts.join(u' ');
}

} // namespace welkin
