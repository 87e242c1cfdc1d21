#pragma once

#include "model/weather/Calendar.h"

#include <QLineEdit>

namespace welkin {

/// An hour or a date, typed as a whole. It counts as soon as it is complete, or when it is entered or left.
/// Up and Down step the part at the caret.
class TimeField : public QLineEdit {
    Q_OBJECT

public:
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    /// `pattern` is as wide as the text gets.
    TimeField(const QString& name, QString pattern);

    /// It leaves alone what is being typed.
    void setDisplayed(const QString& text);
    /// Announces the value of `typed`. False if it has none.
    virtual bool take(const QString& typed) = 0;
    /// Whether more digits could not change what `typed` means, other than by adding seconds.
    virtual bool isComplete(const QString& typed) const = 0;
    virtual QString refusalOf(const QString& typed) const = 0;
    /// `part` counts from 0, as they are written.
    virtual void step(int part, int by) = 0;

    /// Takes what was typed, or says why not.
    void finish();

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showDisplayed();

    QString m_pattern;
    QString m_displayed;
    bool m_isTyping = false;
    bool m_isTaken = false;
};

class HourField : public TimeField {
    Q_OBJECT

public:
    enum class Precision { Minutes, Seconds };

    HourField(const QString& name, Precision precision);

    Seconds hour() const { return m_hour; }
    /// Without `edited`.
    void display(Seconds hour);

signals:
    void edited(welkin::Seconds hour);

private:
    bool take(const QString& typed) override;
    bool isComplete(const QString& typed) const override;
    QString refusalOf(const QString& typed) const override;
    void step(int part, int by) override;
    void editTo(Seconds hour);

    Precision m_precision;
    Seconds m_hour{0};
};

/// With a calendar to pick from.
class DateField : public TimeField {
    Q_OBJECT

public:
    explicit DateField(const QString& name);

    /// Without `edited`.
    void display(Date date);

signals:
    void edited(welkin::Date date);

private:
    bool take(const QString& typed) override;
    bool isComplete(const QString& typed) const override;
    QString refusalOf(const QString& typed) const override;
    void step(int part, int by) override;
    void editTo(Date date);
    void showCalendar();

    Date m_date;
};

} // namespace welkin
