#pragma once

#include "editor/panels/maszyna/route/HeightTrace.h"
#include "editor/panels/maszyna/route/Relief.h"
#include "editor/widgets/DragWidget.h"
#include "model/ground/RouteSurvey.h"
#include "model/weather/Moment.h"

namespace welkin {

/// The tracks from above, coloured by the air that they lie in.
class RouteMap : public DragWidget {
    Q_OBJECT

public:
    RouteMap();

    void setRoute(std::shared_ptr<const ground::RouteSurvey> survey, std::shared_ptr<const ground::Ground> ground);
    /// Without a Moment, the picture is of another place, and there is no camera to mark.
    void display(const ground::WeatherLevels& levels, std::optional<Moment> moment);
    const MapFrame& frame() const { return m_frame; }

    QSize sizeHint() const override { return {360, 200}; }
    QSize minimumSizeHint() const override { return {200, 130}; }

signals:
    /// A track within `reach` metres of that place is what was meant.
    void picked(const welkin::ground::Point& place, double reach);

protected:
    bool grab(QPointF point) override;
    void dragTo(QPointF point) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What a relief is made for: a frame, and whether all the terrain had arrived.
    using ReliefKey = std::tuple<MapFrame, const ground::Ground*, bool>;

    void fit();
    void moveBy(QPointF pixels);
    void zoom(double notches, QPointF around);
    void setFrame(const MapFrame& frame);
    void pick(QPointF point);
    void traceTracks();
    void requestRelief();
    void paintCamera(QPainter& painter) const;
    void paintScale(QPainter& painter) const;

    std::shared_ptr<const ground::RouteSurvey> m_survey;
    std::shared_ptr<const ground::Ground> m_ground;
    ground::WeatherLevels m_levels;
    std::optional<Moment> m_moment;

    MapFrame m_frame;
    bool m_isFitted = true; ///< Until the user moves the map.
    std::optional<MapFrame> m_tracedFor;
    std::map<ground::TrackKind, HeightTrace> m_traces;
    Relief m_relief;
    std::optional<ReliefKey> m_reliefFor;
    bool m_isMakingRelief = false;

    QPointF m_grabbed;
    bool m_hasPanned = false;
    bool m_showsCross = false; ///< Once the keyboard is used.
};

} // namespace welkin
