#pragma once

#include "editor/panels/maszyna/route/HeightTrace.h"
#include "editor/widgets/DragWidget.h"
#include "model/ground/RouteSurvey.h"

namespace welkin {

/// The tracks' heights along the route, with the fog's top, which is dragged, and the lowest cloud base.
class HeightProfile : public DragWidget {
    Q_OBJECT

public:
    HeightProfile();

    void setRoute(std::shared_ptr<const ground::RouteSurvey> survey);
    void display(const ground::WeatherLevels& levels, std::optional<ground::RailPlace> driver);
    double yOf(double height) const;

    QSize sizeHint() const override { return {360, 140}; }
    QSize minimumSizeHint() const override { return {200, 112}; }

signals:
    void fogTopDragged(double height);
    /// From the keyboard, which starts from the weather that is edited.
    void fogTopStepped(double metres);

protected:
    bool grab(QPointF point) override;
    void dragTo(QPointF point) override;
    void hover(QPointF point) override;
    void letGo() override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plot() const;
    double xOf(double chainage) const;
    /// Without a fog, the line lies at the reference.
    double fogLine() const { return m_levels.fogTop.value_or(m_levels.reference); }
    bool isOnFogLine(QPointF point) const;
    QString fogText() const;
    void chooseRange();
    void traceTracks();
    void paintScales(QPainter& painter) const;
    void paintClouds(QPainter& painter) const;
    void paintFogLine(QPainter& painter) const;

    std::shared_ptr<const ground::RouteSurvey> m_survey;
    ground::WeatherLevels m_levels;
    std::optional<ground::RailPlace> m_driver;

    ground::HeightRange m_range{0, 100};
    double m_heightStep = 50;
    std::optional<std::tuple<QSize, double, double>> m_tracedFor;
    HeightTrace m_trace;
    std::vector<double> m_lowestByColumn; ///< The y of the lowest track, or 0 where there is none.

    double m_grabbedY = 0;
    double m_grabbedHeight = 0;
    bool m_hasMoved = false;
};

} // namespace welkin
