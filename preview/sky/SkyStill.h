#pragma once

#include "model/weather/Moment.h"
#include "preview/gl/Interrupt.h"
#include "preview/sky/FramePlan.h"

#include <QImage>

namespace welkin {

class SkyRenderer;

/// Drawing takes some 100 bytes a pixel, so a picture with a side past `longestWholeSide` is drawn in square tiles.
struct Tiling {
    int longestWholeSide = 4096;
    int tileSide = 1024;
};

/// One finished picture of any size, drawn a pass at a time, and tile by tile if it is large.
class SkyStill {
public:
    SkyStill(Moment moment, const FramePlan& plan, Tiling tiling);

    /// Every call takes the same renderer. If it is interrupted, the next call draws the same pass again.
    void drawNextPass(SkyRenderer& renderer, const Interrupt& interrupt = {});
    bool isDone() const { return m_passesDrawn == passCount(); }
    /// From 0 to 1.
    double progress() const { return double(m_passesDrawn) / passCount(); }
    /// Once it is done. No copy is kept, since it may take a gigabyte.
    QImage takePicture() { return std::move(m_picture); }

private:
    int passCount() const { return int(m_tiles.size()) * m_plan.passes; }

    Moment m_moment;
    FramePlan m_plan;
    std::vector<std::optional<QRect>> m_tiles; ///< A picture that is drawn whole has one, which is empty.
    int m_passesDrawn = 0;
    QImage m_picture;
};

} // namespace welkin
