#pragma once

#include "model/viewing/timeline/Sheet.h"

#include <QImage>

namespace welkin {

/// A contact sheet that is filled in tile by tile. Its labels need a QGuiApplication.
class SheetCanvas {
public:
    explicit SheetCanvas(const Sheet& sheet);

    void put(std::size_t tile, const QImage& picture);
    QRect placeOf(std::size_t tile) const;
    const QImage& picture() const { return m_picture; }

private:
    QSize m_tile;
    QSize m_pitch;
    QPoint m_corner;
    int m_columns;
    QImage m_picture;
};

} // namespace welkin
