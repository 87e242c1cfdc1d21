#include "model/engine1681/ambient/WeatherTable.h"

#include "model/base/text/KeyOrder.h"

namespace welkin::ambient {
namespace {

bool takesOverFrom(const SharedSky& sky, const SharedSky* writtenEarlier) {
    return !writtenEarlier || javaScriptRank(sky.id) >= javaScriptRank(writtenEarlier->id);
}

} // namespace

const WeatherPlace* WeatherTable::place(std::string_view name) const {
    const auto found = std::ranges::find(places, name, &WeatherPlace::name);
    return found == places.end() ? nullptr : &*found;
}

const SharedSky* WeatherTable::skyOver(std::string_view place) const {
    const SharedSky* last = nullptr;
    for (const SharedSky& sky : skies)
        if (std::ranges::count(sky.places, place) > 0 && takesOverFrom(sky, last)) last = &sky;
    return last;
}

SkiesByPlace::SkiesByPlace(const WeatherTable& table) : m_skies(table.skies.size()) {
    for (const SharedSky& sky : table.skies)
        for (const std::string& place : sky.places)
            if (const SharedSky*& last = m_skies[place]; takesOverFrom(sky, last)) last = &sky;
}

const SharedSky* SkiesByPlace::over(std::string_view place) const {
    const auto found = m_skies.find(place);
    return found == m_skies.end() ? nullptr : found->second;
}

} // namespace welkin::ambient
