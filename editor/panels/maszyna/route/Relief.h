#pragma once

#include "editor/panels/maszyna/route/MapFrame.h"
#include "model/ground/FogReach.h"

class QPainter;

namespace welkin {

namespace ground {
class Ground;
}

/// The shaded terrain under a map, with the fog lying in it.
class Relief {
public:
    Relief() = default;
    /// It asks for thousands of heights, so it belongs on another thread.
    Relief(const ground::Ground& ground, const MapFrame& frame);

    /// `frame` may have moved on since this was made.
    void paint(QPainter& painter, const MapFrame& frame, const ground::WeatherLevels& levels) const;

private:
    struct Cell {
        Metres height = 0;
        float light = 0; ///< From -1, facing away from the light, to 1.
    };

    void shade();

    MapFrame m_frame; ///< With a pixel for each cell.
    std::vector<Cell> m_cells;
    ground::HeightRange m_range;
};

} // namespace welkin
