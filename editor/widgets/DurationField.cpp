#include "editor/widgets/DurationField.h"

#include "editor/widgets/TypedValue.h"
#include "model/viewing/timeline/TimeText.h"

#include <QRegularExpression>

namespace welkin {
namespace {

using namespace std::chrono_literals;

std::optional<Seconds> durationUnitNamed(const QString& word) {
    const std::array units{
        std::pair(Seconds(24h), QStringLiteral("days")), std::pair(Seconds(1h), QStringLiteral("hours")),
        std::pair(Seconds(1min), QStringLiteral("minutes")), std::pair(Seconds(1s), QStringLiteral("seconds"))};
    for (const auto& [unit, english] : units) {
        const QString shown = durationText(unit).remove(u'1').remove(u'.').trimmed();
        if (english.startsWith(word) || word == english.left(3) + u's' || word == shown) return unit;
    }
    return std::nullopt;
}

} // namespace

std::optional<Seconds> typedDuration(const QString& text) {
    static const QRegularExpression part(QStringLiteral(R"(\G ?(\d+(?:[.,]\d+)?) ?(\p{L}*)\.?)"));
    const QString typed = text.simplified().toLower();
    Seconds sum{0};
    std::optional<Seconds> lastUnit;
    qsizetype read = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(typed)) {
        const QString word = match.captured(2);
        const bool isBareMinutes = word.isEmpty() && (!lastUnit || *lastUnit == 1h);
        if (word.isEmpty() && !isBareMinutes) return std::nullopt;
        const std::optional<Seconds> unit = isBareMinutes ? Seconds(1min) : durationUnitNamed(word);
        const std::optional<double> count = typedNumber(match.captured(1), QLocale());
        if (!unit || !count || (lastUnit && *unit >= *lastUnit)) return std::nullopt;
        sum += *unit * *count;
        lastUnit = unit;
        read = match.capturedEnd();
    }
    return lastUnit && read == typed.size() ? std::optional(sum) : std::nullopt;
}

DurationField::DurationField(const QString& name) : TimeField(name, durationText(8min + 48s)) {}

void DurationField::display(Seconds duration) {
    m_duration = duration;
    setDisplayed(durationText(duration));
}

bool DurationField::take(const QString& typed) {
    const std::optional<Seconds> duration = typedDuration(typed);
    if (duration) emit edited(*duration);
    return duration.has_value();
}

QString DurationField::refusalOf(const QString& typed) const {
    return tr("'%1' is not a length of time. Write it as 10 min, 45 s or 1 h 30 min.").arg(typed);
}

void DurationField::step(int /*part*/, int by) {
    emit edited(std::max(m_duration + by * 1min, Seconds(0)));
}

} // namespace welkin
