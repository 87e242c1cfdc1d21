#pragma once

#include "model/viewing/timeline/ViewState.h"

namespace welkin {

/// A sequence of frames: one view, carried on through time.
struct FrameSequence {
    static constexpr int mostFrames = 100'000;

    ViewState view;         ///< Of the first frame.
    Milliseconds length{0}; ///< The frames span it evenly, ends included.
    int frames = 1;

    Shot frame(const WorldTimeline& worldTimeline, int number) const {
        ViewState then = view;
        then.time += length * number / std::max(frames - 1, 1);
        return makeShot(worldTimeline, then);
    }
};

} // namespace welkin
