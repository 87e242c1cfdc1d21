#include "editor/widgets/TypedValue.h"

#include "editor/widgets/Toast.h"
#include "model/base/files/Sources.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace welkin {
namespace {

class TypedValue {
    Q_DECLARE_TR_FUNCTIONS(TypedValue)
};

std::optional<double> bareNumber(QString text, const QLocale& locale) {
    static const QRegularExpression thousands(QStringLiteral(R"(^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)"));
    text.replace(locale.negativeSign(), QStringLiteral("-")).replace(u'−', u'-');
    if (locale.groupSeparator() == u',' && thousands.match(text).hasMatch()) text.remove(u',');
    text.replace(locale.decimalPoint(), QStringLiteral(".")).replace(u',', u'.');
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<double> typedNumber(QString text, const QLocale& locale, Notation notation, const QString& unit) {
    const QString typed = text;
    text = text.simplified().remove(u' ');
    if (const QString own = unit.trimmed(); text.endsWith(own, Qt::CaseInsensitive)) text.chop(own.size());
    const bool isPercentage = notation != Notation::Plain && text.endsWith(u'%');
    if (isPercentage) text.chop(1);
    if (const std::optional<double> number = bareNumber(text, locale)) return isPercentage ? *number / 100 : *number;
    const std::optional<Seconds> hour = notation == Notation::ShareOfDay ? typedHour(typed) : std::nullopt;
    if (!hour) return std::nullopt;
    // Rounded up, since the hour of a share is cut off: 20:10 must not come back as 20:09.
    const double steps = std::pow(10, shareOfDayDecimals);
    return std::ceil(hour->count() * steps / wholeDay.count()) / steps;
}

std::optional<Seconds> typedHour(const QString& text) {
    static const QRegularExpression form(
        QStringLiteral(R"(^(\d\d?)(?:h|[:.h ]?(\d\d)(?:[:.]?(\d\d))?)? ?(?:([ap])m)?$)"));
    const QRegularExpressionMatch parts = form.match(text.simplified().toLower());
    if (!parts.hasMatch()) return std::nullopt;
    int hours = parts.captured(1).toInt();
    if (const QString half = parts.captured(4); !half.isEmpty()) {
        if (hours < 1 || hours > 12) return std::nullopt;
        hours = hours % 12 + (half == u'p' ? 12 : 0);
    }
    const int minutes = parts.captured(2).toInt();
    const int seconds = parts.captured(3).toInt();
    const Seconds time(hours * 3600 + minutes * 60 + seconds);
    return minutes < 60 && seconds < 60 && time <= wholeDay ? std::optional(time) : std::nullopt;
}

std::optional<Date> typedDate(const QString& text) {
    static const std::array forms{
        QRegularExpression(QStringLiteral(R"(^(?<year>\d{4})[-./ ](?<month>\d\d?)[-./ ](?<day>\d\d?)$)")),
        QRegularExpression(QStringLiteral(R"(^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$)")),
        QRegularExpression(QStringLiteral(R"(^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$)"))};
    for (const QRegularExpression& form : forms) {
        const QRegularExpressionMatch parts = form.match(text.simplified());
        if (!parts.hasMatch()) continue;
        const QStringList inOrder{parts.captured(u"year"), parts.captured(u"month"), parts.captured(u"day")};
        return parseDate(inOrder.join(u'-').toStdString());
    }
    return std::nullopt;
}

void sayNotANumber(const QWidget& field, const QString& typed, Notation notation, const QString& unit) {
    const QString quoted = excerptOf(typed.toStdString(), Encoding::Utf8, 40);
    QString message = TypedValue::tr("'%1' is not a number, so the value stays as it was.").arg(quoted);
    if (!unit.isEmpty())
        message =
            TypedValue::tr("'%1' is not a number in %2, so the value stays as it was.").arg(quoted, unit.trimmed());
    if (notation == Notation::ShareOfDay)
        message =
            TypedValue::tr("'%1' is neither an hour such as 20:15 nor a share of the day from 0 to 1.").arg(quoted);
    if (typed.isEmpty()) message = TypedValue::tr("This field needs a number, so the value stays as it was.");
    Toast::of(field).say(message, Severity::Warning);
}

} // namespace welkin
