#pragma once

#include "editor/widgets/DragWidget.h"
#include "model/document/DocumentContents.h"

#include <QBrush>

namespace welkin {

/// The 24 hours of one day, coloured by the height of the sun.
class DaySlider : public DragWidget {
    Q_OBJECT

public:
    DaySlider();

    void display(LocalTime time, const Site& site, std::optional<Seconds> start);
    QSize sizeHint() const override { return {400, 26}; }
    QSize minimumSizeHint() const override { return {120, 26}; }

signals:
    void scrubbed(welkin::Seconds timeOfDay);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragTo(QPointF point) override;

private:
    QRectF track() const;
    double xOf(Seconds timeOfDay) const;
    void scrubTo(Seconds timeOfDay);

    Seconds m_time{0};
    std::optional<Seconds> m_start;
    std::optional<std::pair<Date, Site>> m_colouredDay;
    QGradientStops m_colours;
};

} // namespace welkin
