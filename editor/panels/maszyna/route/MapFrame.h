#pragma once

#include "model/ground/Route.h"

#include <QRectF>

namespace welkin {

/// The part of a route that a map shows, with north up.
struct MapFrame {
    QSize size;
    ground::Point middle{0};
    double metresPerPixel = 1;

    QPointF pixelOf(const ground::Point& place) const {
        return QRectF({}, size).center() + QPointF(place.x - middle.x, middle.z - place.z) / metresPerPixel;
    }
    /// At height 0.
    ground::Point placeOf(QPointF pixel) const {
        const QPointF offset = (pixel - QRectF({}, size).center()) * metresPerPixel;
        return {middle.x + offset.x(), 0, middle.z - offset.y()};
    }
    bool operator==(const MapFrame&) const = default;
};

} // namespace welkin
