#pragma once

#include "model/open77/plan/Holds.h"

#include <QAbstractScrollArea>

namespace welkin {

class LiveSession;

/// A server's plan along real time, with a lane for the chosen scope and for each that has something planned.
class PlanTimeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PlanTimeline(LiveSession& live);

    /// From now on.
    void showSpan(Seconds span);
    /// By that many halves of what is shown. It goes no further back than to now.
    void turnPages(int halves);
    /// In the viewport. Empty if that rule, or for 0 a forecast, is not shown.
    QRect areaOfRule(int number) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void picked(const welkin::plan::Spell& spell);
    /// The one that was picked was clicked twice.
    void opened(const welkin::plan::Spell& spell);
    /// An empty place was clicked twice.
    void ruleWanted(welkin::authority::ScopeId scope, welkin::Instant start);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Lane {
        authority::ScopeId scope;
        std::vector<plan::Spell> spells; ///< The earliest first.
    };

    void readPlan();
    void followChoice();
    void fitScrollBar();

    int laneHeight() const;
    int rulerHeight() const;
    QRect trackArea() const;
    QRect areaOf(const Lane& lane) const;
    QRect areaOf(const Lane& lane, const plan::Spell& spell) const;
    int xOf(Instant time) const;
    const Lane* laneAt(QPoint point) const;
    const plan::Spell* spellAt(QPoint point) const;
    const plan::Hold* holdOf(const plan::Spell& spell) const;
    QString nameOf(const plan::Spell& spell) const;
    QString tipOf(const plan::Spell& spell) const;

    void paintRuler(QPainter& painter) const;
    void paintForecast(QPainter& painter, const Lane& lane) const;
    void paintRules(QPainter& painter, const Lane& lane) const;
    void paintMarkers(QPainter& painter) const;

    LiveSession& m_live;
    Seconds m_span = std::chrono::weeks(1);
    int m_halvesAhead = 0;
    Instant m_now;
    Instant m_begin;
    authority::ScopeId m_chosen;
    std::vector<Lane> m_lanes;
};

} // namespace welkin
