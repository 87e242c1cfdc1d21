#pragma once

#include "model/engine1681/pixel/Dither.h"
#include "model/engine1681/pixel/VignetteOptions.h"

namespace welkin::ambient {

Mask vignetteMask(double width, double height, double strength, double from = DitherVignetteOptions{}.from);

/// The opacity of a pulse that quickens and deepens as `urgency` goes from 0 to 1.
double heartbeat(Milliseconds now, double urgency, const HeartbeatOptions& options = {});

/// A dithered edge round the screen. Only its opacity changes from frame to frame.
class DitherVignette {
public:
    explicit DitherVignette(const DitherVignetteOptions& options = {}) : m_options(options) {}

    const DitherVignetteOptions& options() const { return m_options; }
    /// To be stretched over the screen. It is made anew only when its size changes.
    const Mask& maskFor(double screenWidth, double screenHeight, double zoom);

private:
    DitherVignetteOptions m_options;
    Mask m_mask;
};

} // namespace welkin::ambient
