#pragma once

#include "model/engine1681/pixel/PixelMoment.h"

#include <QImage>

#include <memory>

namespace welkin {

/// Draws the village with 1681-engine's pixel effects, on the CPU. It needs no display and no application object.
class PixelRenderer {
public:
    PixelRenderer();
    ~PixelRenderer();

    /// The picture depends on the arguments alone: earlier calls only make it cheaper. An empty size gives a null one.
    QImage render(ambient::PixelMoment moment, QSize size);

private:
    struct Stage;
    std::unique_ptr<Stage> m_stage;
};

} // namespace welkin
