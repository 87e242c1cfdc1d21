#pragma once

#include "editor/widgets/DragWidget.h"
#include "model/engine1681/ambient/DayClock.h"

namespace welkin {

/// A DayClock's 24 hours: its colour, its keys on the curve of their alpha, the night that follows, and its phases.
class DayStrip : public DragWidget {
    Q_OBJECT

public:
    DayStrip();

    void display(const ambient::DayClockOptions& clock, std::size_t selected);
    /// The hour that the preview shows, as a share of the day.
    void displayPhase(double phase);
    void askToAddAtPhase();
    QPointF handleOf(std::size_t key) const;
    QSize sizeHint() const override { return {320, 220}; }

signals:
    void selected(std::size_t key);
    /// The selected key is to become this.
    void edited(const welkin::ambient::DayKey& key);
    void phaseMoved(std::size_t phase, double from);
    void additionAsked(double at);
    void removalAsked();
    void scrubbed(double phase);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point) override;
    void hover(QPointF point) override;

private:
    enum class Grip { Time, Key, Phase };

    QRectF plot() const;
    double xOf(double phase) const { return plot().left() + plot().width() * phase; }
    double yOf(double level) const { return plot().bottom() - plot().height() * level; }
    double phaseAt(double x) const;
    std::optional<std::size_t> keyAt(QPointF point) const;
    std::optional<std::size_t> phaseStartAt(QPointF point) const;
    void moveKey(ambient::DayKey key, double later, double stronger);
    void paintPhases(QPainter& painter, const ambient::DayClock& clock) const;

    ambient::DayClockOptions m_clock;
    std::size_t m_selected = 0;
    double m_phase = 0;
    Grip m_grip = Grip::Time;
    std::size_t m_grabbedPhase = 0;
    ambient::DayKey m_grabbedKey;
    QPointF m_grabbedAt;
};

} // namespace welkin
