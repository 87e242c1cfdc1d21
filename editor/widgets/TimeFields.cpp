#include "editor/widgets/TimeFields.h"

#include "editor/widgets/Toast.h"
#include "editor/widgets/TypedValue.h"
#include "editor/widgets/UndoKey.h"
#include "model/base/files/Sources.h"
#include "model/viewing/timeline/TimeText.h"

#include <QCalendarWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>
#include <QTimer>
#include <QWidgetAction>

namespace welkin {

TimeField::TimeField(const QString& name, QString pattern) : m_pattern(std::move(pattern)) {
    setAccessibleName(name);
    setToolTip(name);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& typed) {
        m_isTyping = true;
        m_isTaken = isComplete(typed.trimmed()) && take(typed);
    });
}

QSize TimeField::sizeHint() const {
    constexpr int padding = 18;
    constexpr int buttonWidth = 24;
    return {fontMetrics().horizontalAdvance(m_pattern) + padding + (actions().isEmpty() ? 0 : buttonWidth),
            QLineEdit::sizeHint().height()};
}

void TimeField::setDisplayed(const QString& text) {
    m_displayed = text;
    if (!m_isTyping) showDisplayed();
}

void TimeField::showDisplayed() {
    if (text() == m_displayed) return;
    const int caret = cursorPosition();
    const bool wasSelected = hasSelectedText();
    setText(m_displayed);
    setCursorPosition(hasFocus() ? caret : 0);
    if (wasSelected) selectAll();
}

void TimeField::finish() {
    if (!m_isTyping) return;
    m_isTyping = false;
    const QString typed = text().trimmed();
    if (!m_isTaken && !take(typed))
        Toast::of(*this).say(refusalOf(excerptOf(typed.toStdString(), Encoding::Utf8, 40)), Severity::Warning);
    showDisplayed();
}

bool TimeField::event(QEvent* event) {
    // Unless a time is half typed, undo means the document's.
    if (!m_isTyping && offersUndoKey(*event)) {
        event->ignore();
        return false;
    }
    if (event->type() == QEvent::FocusOut) finish();
    if (event->type() == QEvent::FocusIn)
        QTimer::singleShot(0, this, [this] {
            if (hasFocus() && !m_isTyping) selectAll();
        });
    return QLineEdit::event(event);
}

void TimeField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish();
        selectAll();
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    finish();
    const QString before = text().left(hasSelectedText() ? selectionStart() : cursorPosition());
    step(static_cast<int>(before.count(u':') + before.count(u'-')), key == Qt::Key_Up ? 1 : -1);
}

HourField::HourField(const QString& name, Precision precision)
    : TimeField(name, precision == Precision::Seconds ? "00:00:00" : "00:00"), m_precision(precision) {}

void HourField::display(Seconds hour) {
    m_hour = hour;
    const QString text = hourText(hour);
    setDisplayed(m_precision == Precision::Seconds ? text : text.section(u':', 0, 1));
}

bool HourField::take(const QString& typed) {
    const std::optional<Seconds> hour = typedHour(typed);
    if (hour) editTo(*hour);
    return hour.has_value();
}

bool HourField::isComplete(const QString& typed) const {
    static const QRegularExpression form(QStringLiteral(R"(^(\d\d?[:.h]\d\d(:\d\d)?|\d{4})$)"));
    return form.match(typed).hasMatch();
}

QString HourField::refusalOf(const QString& typed) const {
    return tr("'%1' is not a time of day. Write it as 21:40.").arg(typed);
}

void HourField::step(int part, int by) {
    constexpr std::array units{Seconds(3600), Seconds(60), Seconds(1)};
    editTo(m_hour + units.at(part) * by);
}

void HourField::editTo(Seconds hour) {
    display(wrappedToDay(hour));
    emit edited(m_hour);
}

DateField::DateField(const QString& name) : TimeField(name, "0000-00-00") {
    QAction* pick = addAction(QIcon(QStringLiteral(":/theme/down.svg")), TrailingPosition);
    pick->setToolTip(tr("Pick the date from a calendar"));
    connect(pick, &QAction::triggered, this, &DateField::showCalendar);
}

void DateField::display(Date date) {
    m_date = date;
    setDisplayed(QString::fromStdString(dateText(date)));
}

bool DateField::take(const QString& typed) {
    const std::optional<Date> date = typedDate(typed);
    if (date) editTo(*date);
    return date.has_value();
}

bool DateField::isComplete(const QString& typed) const {
    return typed.size() == QStringView(u"2027-06-21").size();
}

QString DateField::refusalOf(const QString& typed) const {
    return tr("'%1' is not a date. Write it as 2027-06-21.").arg(typed);
}

void DateField::step(int part, int by) {
    const QDate date = qtDateOf(m_date);
    if (part == 0)
        editTo(dateOf(date.addYears(by)));
    else if (part == 1)
        editTo(dateOf(date.addMonths(by)));
    else
        editTo(dateOf(date.addDays(by)));
}

void DateField::editTo(Date date) {
    display(date);
    emit edited(date);
}

void DateField::showCalendar() {
    finish();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* calendar = new QCalendarWidget;
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    calendar->setSelectedDate(qtDateOf(m_date));
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(calendar);
    menu->addAction(holder);
    for (const auto picked : {&QCalendarWidget::clicked, &QCalendarWidget::activated})
        connect(calendar, picked, this, [this, menu](QDate date) {
            menu->close();
            editTo(dateOf(date));
        });
    menu->popup(mapToGlobal(rect().bottomLeft()));
    calendar->setFocus();
}

} // namespace welkin
