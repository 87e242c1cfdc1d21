#pragma once

#include "model/engine1681/ambient/Forecast.h"
#include "model/engine1681/pixel/Random.h"
#include "model/engine1681/pixel/Sprite.h"
#include "model/engine1681/pixel/WeatherOptions.h"

namespace welkin::ambient {

Interval<double> vxOf(const WeatherLook& look);
Interval<double> vyOf(const WeatherLook& look);
/// How many bodies of the pool show.
int bodiesShown(const WeatherLook& look, double intensity, double share);
double bodyAlpha(const WeatherLook& look, double intensity);
/// The colour over the whole screen, unless it is too faint to draw.
std::optional<Tint> weatherTint(const WeatherLook& look, double intensity);

/// Rain, flakes or fog banks, from a pool that lives inside the view.
class WeatherLayer {
public:
    using WidthOf = std::function<double(std::string_view key)>;

    WeatherLayer(WeatherLayerOptions options, WidthOf widthOf, Random random);

    void update(const Tick& tick, const Weather& weather, double share = 1);
    Sprites sprites() const;

private:
    enum class Entrance { Edge, Spread };

    struct Body {
        double width = 0;
        Point at;
        Point velocity;
        double ground = 0;
        double phase = 0;
        bool visible = false;
        std::optional<Milliseconds> splashing; ///< For how long so far.
        Milliseconds born{0};
        Point drawnAt;
        double drawnSwayAngle = 0;
    };

    void rebuild(const Tick& tick, std::string_view kind);
    void spawn(Body& body, const Tick& tick, Entrance entrance);
    void fall(Body& body, const Tick& tick);
    void flutter(Body& body, const Tick& tick);
    void roll(Body& body, const Tick& tick);

    WeatherLayerOptions m_options;
    WidthOf m_widthOf;
    Random m_random;
    std::string m_kind{clearKind};
    WeatherLook m_look;
    double m_intensity = 0;
    std::vector<Body> m_bodies;
};

} // namespace welkin::ambient
