#include "netsync/history/HistoryText.h"

#include "model/base/text/Encoding.h"
#include "model/weather/Calendar.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace welkin::net {
namespace {

struct HistoryWords {
    Q_DECLARE_TR_FUNCTIONS(History)
};

struct TypedTime {
    QDateTime start;
    bool isWholeDay = false;

    QDateTime end() const { return isWholeDay ? start.addDays(1) : start; }
};

std::optional<QTime> typedHour(const QString& typed) {
    const auto hour = parseClock(typed.trimmed().toStdString());
    return hour ? std::optional(QTime(0, 0).addSecs(static_cast<int>(hour->count()))) : std::nullopt;
}

QDateTime onClockOf(QDateTime clock, QDate date, QTime hour) {
    clock.setTime(QTime(12, 0)); // An hour that every day has.
    clock.setDate(date);
    clock.setTime(hour);
    return clock;
}

std::optional<TypedTime> typedTime(const QString& typed, const QDateTime& now) {
    if (const std::optional<QDateTime> time = lastTimeOfDay(typed, now)) return TypedTime{*time};
    const QString text = typed.simplified();
    const QDate date = QDate::fromString(text.left(10), Qt::ISODate);
    const std::optional<QTime> hour = text.size() == 10 ? QTime(0, 0) : typedHour(text.mid(11));
    if (!date.isValid() || !hour) return std::nullopt;
    return TypedTime{onClockOf(now, date, *hour), text.size() == 10};
}

/// A spreadsheet runs a cell that begins like a formula, and in many languages it ends a cell at a semicolon.
QString csvCell(const QString& text) {
    static const QRegularExpression formula(QStringLiteral(R"((^|;)(?=[\s"]*[=+\-@]))"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    return u'"' + printable(text).replace(formula, QStringLiteral(R"(\1')")).replace(u'"', QStringLiteral(R"("")")) +
           u'"';
}

} // namespace

std::optional<Differences> partSetBy(std::string_view reason) {
    const auto endsIn = [&](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [&](std::string_view each) { return reason.ends_with(each); });
    };
    const Differences part{.time = endsIn({"_time", "_time_set"}),
                           .rate = endsIn({"_rate", "_rate_changed"}),
                           .frozen = endsIn({"_freeze", "_time_frozen", "_time_resume", "_time_resumed"}),
                           .weather = endsIn({"_weather", "_weather_changed", "_next"}),
                           .pin = endsIn({"_random", "_weather_frozen", "_weather_resumed"})};
    return part.time || part.rate || part.frozen || part.weather || part.pin ? std::optional(part) : std::nullopt;
}

QString actorText(const HistoryEntry& entry) {
    return entry.via.isEmpty() ? entry.who : HistoryWords::tr("%1 via %2").arg(entry.who, entry.via);
}

QString localTimeText(const QDateTime& time) {
    const int offset = time.toLocalTime().offsetFromUtc();
    const QString text = time.toOffsetFromUtc(offset).toString(Qt::ISODate);
    return QStringLiteral("%1 %2 %3").arg(text.left(10), text.mid(11, 8), offset == 0 ? "UTC" : text.mid(19));
}

std::optional<QDateTime> lastTimeOfDay(const QString& typed, const QDateTime& now) {
    const std::optional<QTime> hour = typedHour(typed);
    if (!hour) return std::nullopt;
    return onClockOf(now, now.date().addDays(*hour <= now.time() ? 0 : -1), *hour);
}

bool setTypedTime(HistoryQuery& query, const QString& typed, const QDateTime& now) {
    const QStringList ends = typed.split(QStringLiteral(".."));
    const std::optional<TypedTime> first = typedTime(ends.front(), now);
    if (!first || ends.size() > 2) return false;
    if (ends.size() == 1 && !first->isWholeDay) {
        query.setAround(first->start);
        return true;
    }
    // A bare hour at the end is the next one after the start.
    const std::optional<TypedTime> last = ends.size() == 1 ? first : typedTime(ends.back(), first->start.addDays(1));
    if (!last) return false;
    query.from = first->start;
    query.to = last->end();
    return true;
}

QString historyAdvice(const std::string& refusal) {
    if (refusal == refusal::noHistory)
        return HistoryWords::tr("This server keeps no history. It takes a newer welkin-server, or on Open77 this "
                                "version of welkin_companion and a server that has Open77.time.unix.");
    if (refusal == refusal::historyUnreadable) return HistoryWords::tr("The server cannot read its history's files.");
    if (refusal == refusal::invalidQuery)
        return HistoryWords::tr("A search takes at most %1 words.").arg(HistoryQuery::mostWords);
    return {};
}

QByteArray historyCsvHeading() {
    return "\xEF\xBB\xBFtime,who,via,kind,scope,text\r\n";
}

QByteArray historyCsvRow(const HistoryEntry& entry) {
    const QStringList cells{
        localTimeText(entry.time),     csvCell(entry.who), csvCell(entry.via), fromUtf8(nameOf(entry.kind)),
        fromUtf8(nameOf(entry.scope)), csvCell(entry.text)};
    return cells.join(u',').toUtf8() + "\r\n";
}

} // namespace welkin::net
