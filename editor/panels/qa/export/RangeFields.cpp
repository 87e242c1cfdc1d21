#include "editor/panels/qa/export/RangeFields.h"

namespace welkin {

RangeFields::RangeFields(Daylight daylight, TimeRange range, QObject* parent)
    : QObject(parent), m_daylight(std::move(daylight)), m_from{range.begin}, m_to{range.end} {
    makeFields(m_from, tr("First hour"), tr("First day"));
    makeFields(m_to, tr("Last hour"), tr("Last day"));
    display();
}

void RangeFields::makeFields(End& end, const QString& hourName, const QString& dayName) {
    const auto moveToDay = [this, &end](Instant time) {
        m_isLastDayTyped |= &end == &m_to;
        if (!m_isLastDayTyped) m_to.time += time - end.time;
        moveEnd(end, time);
    };
    end.hour = new HourField(hourName, HourField::Precision::Seconds);
    connect(end.hour, &HourField::edited, this,
            [this, &end](Seconds hour) { moveEnd(end, m_daylight.atHour(hour, end.time)); });
    if (m_daylight.clock()) {
        end.realTime = new RealTimeField;
        end.realTime->setAccessibleName(dayName);
        connect(end.realTime, &RealTimeField::edited, this, moveToDay);
    } else {
        end.date = new DateField(dayName);
        connect(end.date, &DateField::edited, this,
                [=, this, &end](Date date) { moveToDay(m_daylight.zone().toInstant(date + end.hour->hour())); });
    }
}

void RangeFields::moveEnd(End& end, Instant time) {
    end.time = time;
    if (!m_isLastDayTyped && (&end == &m_to || length() < oneMillisecond)) {
        const Seconds hour = m_daylight.hourAt(m_to.time);
        m_to.time = m_daylight.atHour(hour, m_from.time);
        const Instant nextNoon = m_daylight.atHour(wholeDay / 2, m_from.time) + m_daylight.dayLength();
        if (length() < oneMillisecond) m_to.time = m_daylight.atHour(hour, nextNoon);
    }
    display();
    emit edited();
}

void RangeFields::display() {
    for (const End* end : {&m_from, &m_to}) {
        end->hour->display(m_daylight.hourAt(end->time));
        if (end->date) end->date->display(dateOf(m_daylight.localTimeAt(end->time)));
        if (end->realTime) end->realTime->display(end->time);
    }
}

} // namespace welkin
