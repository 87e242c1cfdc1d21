#pragma once

#include "editor/widgets/TimeFields.h"

namespace welkin {

/// Such as 10 min, 90s, 1 h 30 min, 1h30 or 1.5 h, with the units in English or as `durationText` writes them.
/// A bare number is minutes.
std::optional<Seconds> typedDuration(const QString& text);

/// A length of time. It counts when it is entered or left, and Up and Down step it by a minute.
class DurationField : public TimeField {
    Q_OBJECT

public:
    explicit DurationField(const QString& name);

    /// Without `edited`.
    void display(Seconds duration);

signals:
    void edited(welkin::Seconds duration);

private:
    bool take(const QString& typed) override;
    bool isComplete(const QString& /*typed*/) const override { return false; }
    QString refusalOf(const QString& typed) const override;
    void step(int part, int by) override;

    Seconds m_duration{0};
};

} // namespace welkin
