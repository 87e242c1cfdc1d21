#pragma once

#include "model/viewing/moment/Shot.h"
#include "model/viewing/timeline/WorldTimeline.h"

#include <functional>
#include <variant>

namespace welkin {

/// One of the world's own weathers, or conditions from elsewhere.
using WeatherSource = std::variant<WeatherSourceId, Conditions>;

/// Where the clouds stand, in metres east and north.
struct CloudDrift {
    enum class Rule { WithTheWind, Held };

    Rule rule = Rule::WithTheWind;
    glm::dvec2 offset{0}; ///< From where the wind has carried them; if they are held, from the origin.

    static CloudDrift heldAt(glm::dvec2 place = {}) { return {Rule::Held, place}; }
};

enum class GroundChoice { Own, Sample };

/// Adds the viewer's art, hero and switches to the village of a place.
using VillageDresser = std::function<void(ambient::PixelMoment& village, const std::string& place)>;

/// All that a viewer chooses about a picture of a world.
struct ViewState {
    View view = View::Sky;
    Instant time;
    WeatherSource weather;
    /// The light stands at this share of the day, while the weather goes by `time`.
    std::optional<double> heldPhase;
    CloudDrift drift;
    Camera camera;
    ViewOptions options;
    QSize size = Shot().size;
    SkyQuality quality = SkyQuality::Final;
    VillageDresser dressVillage;
    /// The file's own, if it has any. The sample stands in until its route has been read.
    std::shared_ptr<const ground::Ground> ground;
    GroundChoice groundChoice = GroundChoice::Own; ///< The camera and the targets are in its coordinates.
};

/// The place of the table whose village goes with that weather. Empty without a table.
std::string placeShown(const WorldTimeline& worldTimeline, const WeatherSource& weather);

std::optional<Whereabouts> whereaboutsOf(const WorldTimeline& worldTimeline, const ViewState& state);

/// The one way from a world and a time to what a renderer draws.
Shot makeShot(const WorldTimeline& worldTimeline, const ViewState& state);

/// A `dressVillage` that keeps all of `village` but its time, its light and its weather.
VillageDresser dressedAs(ambient::PixelMoment village);

} // namespace welkin
