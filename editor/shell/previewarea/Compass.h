#pragma once

#include "editor/widgets/DragWidget.h"
#include "model/weather/Camera.h"
#include "model/weather/Ephemeris.h"

namespace welkin {

/// Shows which way the camera looks, and where the sun stands. North is up, as on a map.
class Compass : public DragWidget {
    Q_OBJECT

public:
    Compass();

    void display(Degrees azimuth, Bearing sun);

signals:
    void turned(welkin::Degrees azimuth);

protected:
    bool grab(QPointF point) override;
    void dragTo(QPointF point) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF dial() const;
    QString heading() const;

    Degrees m_azimuth = 0;
    Bearing m_sun;
};

} // namespace welkin
