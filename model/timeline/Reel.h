#pragma once

#include "model/moment/Shot.h"
#include "model/timeline/Course.h"

namespace welkin {

/// A sequence of frames: one picture, carried on through time with its camera and its settings.
struct Reel {
    static constexpr int mostFrames = 100'000;

    Shot still;
    Instant stillTime;
    Showing showing;
    Stretch range; ///< The frames span it evenly, ends included.
    int frames = 1;
    bool holdsClouds = false;

    Shot frame(const Course& course, int number) const;
};

/// `village` with the time, the light and the weather of `other`.
ambient::PixelMoment underSkyOf(ambient::PixelMoment village, const ambient::PixelMoment& other);

} // namespace welkin
