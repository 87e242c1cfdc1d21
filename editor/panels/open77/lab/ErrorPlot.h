#pragma once

#include "model/open77/authority/Lab.h"

#include <QPixmap>
#include <QWidget>

namespace welkin {

/// Each player's clock error over a run, with a mark at each world time-jump.
class ErrorPlot : public QWidget {
    Q_OBJECT

public:
    ErrorPlot();

    void display(std::vector<authority::LabTrace> traces, Seconds length, Seconds tolerance);
    /// That player is drawn over the others.
    void highlight(int player);
    QSize minimumSizeHint() const override { return {140, 70}; }

signals:
    void playerPicked(int player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    const authority::LabTrace* highlighted() const;
    /// The highlighted player's error under the cursor. Empty without one.
    QString readout() const;
    void setCursorAt(std::optional<Seconds> time);
    QRectF area() const;
    QPointF pointOf(double at, double error) const;
    void drawAxes(QPainter& painter) const;
    void drawTrace(QPainter& painter, const authority::LabTrace& trace, QColor line, QColor mark) const;

    std::vector<authority::LabTrace> m_traces;
    Seconds m_length{1};
    double m_tolerance = 0;
    double m_reach = 1; ///< The greatest error shown, either way.
    int m_highlighted = 0;
    std::optional<Seconds> m_cursor;
    QPixmap m_backdrop; ///< All but the highlighted player.
};

} // namespace welkin
