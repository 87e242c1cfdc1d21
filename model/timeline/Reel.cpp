#include "model/timeline/Reel.h"

#include "model/sky/Drift.h"

namespace welkin {

Shot Reel::frame(const Course& course, int number) const {
    const Instant time = range.begin + Milliseconds(range.length()) * number / std::max(frames - 1, 1);
    Shot shot = still;
    if (ambient::PixelMoment* village = shot.village()) {
        *village = underSkyOf(*village, course.villageAt(time, showing));
        return shot;
    }
    Moment& sky = *shot.sky();
    // One wind for all frames: the drift of each frame's own would throw the clouds about.
    if (!holdsClouds) sky.cloudDrift += driftOver(sky.conditions.cloudWind, time - stillTime);
    const Moment then = course.skyAt(time, showing);
    sky.time = then.time;
    if (showing.kind != Showing::Kind::OwnSky) sky.conditions = then.conditions;
    return shot;
}

ambient::PixelMoment underSkyOf(ambient::PixelMoment village, const ambient::PixelMoment& other) {
    village.time = other.time;
    village.day = other.day;
    village.weatherKind = other.weatherKind;
    village.weatherIntensity = other.weatherIntensity;
    return village;
}

} // namespace welkin
