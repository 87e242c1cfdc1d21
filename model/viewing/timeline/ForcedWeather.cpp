#include "model/viewing/timeline/ForcedWeather.h"

#include "model/engine1681/ambient/KindLook.h"
#include "model/looks/Look.h"
#include "model/open77/presets/Presets.h"

#include <set>

namespace welkin {

std::vector<std::string> forcibleKinds(const WorldTimeline& worldTimeline) {
    std::set<std::string> kinds{std::string(ambient::clearKind), "rain", "snow", "ash", "fog"};
    for (const std::string& place : worldTimeline.places())
        for (const ambient::Weather& each : worldTimeline.track({WeatherSourceId::Kind::Place, place}).kinds())
            kinds.emplace(each.kind);
    if (presets::isAboutPresets(worldTimeline.contents()))
        for (const std::string& preset : worldTimeline.presets()) kinds.insert(preset);
    return {kinds.begin(), kinds.end()};
}

void forceKind(ViewState& view, const WorldTimeline& worldTimeline, const std::string& kind, double intensity) {
    const DocumentContents& contents = worldTimeline.contents();
    const PresetSkies looks = presets::isAboutPresets(contents) ? presets::looksOf(contents) : PresetSkies();
    forceLook(view, worldTimeline, ambient::lookOf({kind, intensity}, looks));
    // The village tells a preset's kind from its sky, but no sky says "ash".
    if (looks.contains(kind)) return;
    view.dressVillage = [=, dress = view.dressVillage](ambient::PixelMoment& village, const std::string& place) {
        dress(village, place);
        village.weatherKind = kind;
        village.weatherIntensity = intensity;
    };
}

void forceLook(ViewState& view, const WorldTimeline& worldTimeline, Conditions look) {
    view.weather = looks::inPlaceOf(worldTimeline.contents().sky(worldTimeline.reading()).conditions, std::move(look));
    view.dressVillage = [dress = view.dressVillage](ambient::PixelMoment& village, const std::string& place) {
        if (dress) dress(village, place);
        village.switches.weather = true;
    };
}

} // namespace welkin
