#pragma once

#include "editor/shell/timeline/RealTimeField.h"
#include "model/viewing/timeline/Daylight.h"

namespace welkin {

/// The fields in which a range of time is typed. Each end has its hour in the world, and beside that its date, or with
/// a DayClock the real time.
class RangeFields : public QObject {
    Q_OBJECT

public:
    struct End {
        Instant time;
        HourField* hour = nullptr;
        DateField* date = nullptr;
        RealTimeField* realTime = nullptr;

        QWidget* day() const { return date ? static_cast<QWidget*>(date) : realTime; }
    };

    /// The fields are for the caller to lay out, which gives them a parent.
    RangeFields(Daylight daylight, TimeRange range, QObject* parent);

    const End& from() const { return m_from; }
    const End& to() const { return m_to; }
    Milliseconds length() const { return m_to.time - m_from.time; }

signals:
    void edited();

private:
    void makeFields(End& end, const QString& hourName, const QString& dayName);
    void moveEnd(End& end, Instant time);
    void display();

    Daylight m_daylight; ///< A copy, since the file may be reloaded meanwhile.
    End m_from;
    End m_to;
    /// Until then, a typed end is the first such hour after the beginning.
    bool m_isLastDayTyped = false;
};

} // namespace welkin
