#include "app/cli/Times.h"

#include <QDateTime>

#include <cmath>

namespace welkin::cli {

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

QString instantText(Instant time) {
    const auto milliseconds = static_cast<qint64>(std::clamp(std::floor(time.time_since_epoch().count()), -1e17, 1e17));
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC).toString(Qt::ISODate);
}

} // namespace welkin::cli
