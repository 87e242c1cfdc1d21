#include "model/engine1681/ambient/WeatherTable.h"

#include "model/base/text/KeyOrder.h"

namespace welkin::ambient {

const WeatherPlace* WeatherTable::place(std::string_view name) const {
    const auto found = std::ranges::find(places, name, &WeatherPlace::name);
    return found == places.end() ? nullptr : &*found;
}

const SharedSky* WeatherTable::skyOver(std::string_view place) const {
    const SharedSky* last = nullptr;
    for (const SharedSky& sky : skies)
        if ((!last || javaScriptRank(sky.id) >= javaScriptRank(last->id)) && std::ranges::count(sky.places, place) > 0)
            last = &sky;
    return last;
}

} // namespace welkin::ambient
