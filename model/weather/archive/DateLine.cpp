#include "model/weather/archive/DateLine.h"

#include "model/base/text/Ascii.h"

#include <QLocale>
#include <QRegularExpression>

namespace welkin::archive {
namespace {

/// Each captures three parts of a date, and then perhaps a time.
struct DateForm {
    QRegularExpression pattern;
    /// The captures that hold year, month and day, for each way of reading them.
    std::vector<std::array<int, 3>> orders;
};

/// From the plainest to the one that other figures could most easily pass for.
const std::vector<DateForm>& dateForms() {
    static const std::vector<DateForm> forms = [] {
        const QString year = R"(((?:19|20)\d\d))";
        const QString part = R"((\d\d?|[A-Z]{3,9}))";
        const auto form = [](const QString& date, const QString& gap = "[ T,]+") {
            const QString time = "(?:" + gap + R"((\d\d?)[:, ]?(\d\d)(?::?\d\d)?(?: ?([AP])M)?)?(?!\d))";
            return QRegularExpression(R"((?<![\dA-Z.]))" + date + time);
        };
        const std::array yearFirst{1, 2, 3};
        const std::array dayFirst{3, 2, 1};
        const std::array monthFirst{3, 1, 2};
        return std::vector<DateForm>{
            {form(year + "[-/.]" + part + R"([-/.](\d\d?))"), {yearFirst}},
            {form(year + R"((\d\d)(\d\d))", "[ T]?"), {yearFirst}},
            {form(part + "[-/. ]+" + part + "(?:[-/. ]+|, +)" + year), {dayFirst, monthFirst}},
            {form(R"((\d\d?)[-/.])" + part + R"([-/.](\d\d))"), {dayFirst, monthFirst, yearFirst}},
            {form(year + "[, ]+" + part + R"([, ]+(\d\d?))"), {yearFirst}},
            {form("()([A-Z]{3,9}) +" + year), {dayFirst}}};
    }();
    return forms;
}

/// 0 if it names none.
int monthNamed(const QString& word) {
    if (word.front().isDigit()) return word.toInt();
    for (int month = 1; month <= 12; ++month)
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive)) return month;
    return 0;
}

DateLine dateLineOf(const QRegularExpressionMatch& match, const DateForm& form) {
    using namespace std::chrono;
    constexpr int middleOfMonth = 15;
    DateLine line;
    for (const auto& [yearAt, monthAt, dayAt] : form.orders) {
        const int figure = match.captured(yearAt).toInt();
        const int day = match.captured(dayAt).isEmpty() ? middleOfMonth : match.captured(dayAt).toInt();
        const year_month_day date =
            year(figure < 100 ? 2000 + figure : figure) / monthNamed(match.captured(monthAt)) / day;
        if (date.ok()) line.dates.push_back(date);
    }
    int hour = match.captured(4).toInt();
    const int minute = match.captured(5).toInt();
    if (!match.captured(6).isEmpty()) hour = hour % 12 + (match.captured(6) == u"P" ? 12 : 0);
    if (!match.captured(4).isEmpty() && hour < 24 && minute < 60) line.timeOfDay = hours(hour) + minutes(minute);
    return line;
}

} // namespace

std::optional<DateLine> findDate(std::string_view text) {
    constexpr std::size_t farthestDate = 400;
    constexpr int fewestDigits = 4;
    text = text.substr(0, farthestDate);
    if (std::ranges::count_if(text, ascii::isDigit) < fewestDigits) return std::nullopt;
    const QString subject = QString::fromLatin1(text.data(), std::ssize(text));
    for (const DateForm& form : dateForms()) {
        const QRegularExpressionMatch match = form.pattern.match(subject);
        if (!match.hasMatch()) continue;
        if (DateLine line = dateLineOf(match, form); !line.dates.empty()) return line;
    }
    return std::nullopt;
}

} // namespace welkin::archive
