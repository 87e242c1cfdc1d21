#pragma once

#include "model/ground/FogReach.h"

#include <QImage>

#include <functional>

namespace welkin {

/// Of a track that lies in that air.
QColor trackColourIn(ground::Air air);

/// Lines that keep their height for each pixel, so that another fog colours them anew at a cost that does not grow
/// with their number.
class HeightTrace {
public:
    struct End {
        QPointF point;
        double height = 0;
    };

    HeightTrace() = default;
    HeightTrace(QSize size, double pixelRatio, double lineWidth);

    void add(const End& from, const End& to);

    QImage coloured(const ground::WeatherLevels& levels) const;
    QImage coloured(QColor colour) const;

private:
    struct Pixel {
        Fraction cover = 0;
        Metres height = 0;
    };

    QImage image(const std::function<QRgb(double height)>& colourAt) const;

    QSize m_size;
    double m_pixelRatio = 1;
    double m_reach = 0; ///< From the middle of a line to where it has faded, in pixels.
    std::vector<Pixel> m_pixels;
};

} // namespace welkin
