#include "model/maszyna/keys/WeatherKey.h"

#include "model/section/SectionReader.h"

namespace welkin::scenery {

const WeatherKey* findKey(const DocumentContents& contents, const KeyId& id) {
    const auto found = std::ranges::find(keysOf(contents), id, &WeatherKey::id);
    return found == keysOf(contents).end() ? nullptr : &*found;
}

WrittenSky skyOfKey(const WeatherKey& key) {
    const auto originOf = [&](Source source) {
        return source == Source::Default ? Origin() : Origin{source, key.span, key.span};
    };
    Sky sky = section::skyOf(key.weather, originOf(key.cloudsSource));
    std::ranges::transform(key.sources, sky.origins.begin(), originOf);
    return {.meant = sky, .asGame = sky, .sectionCount = 1, .report = key.report};
}

Seconds storyLength(const DocumentContents& contents) {
    Seconds length(0);
    for (const WeatherKey& key : keysOf(contents)) length = std::max(length, key.time.value_or(length));
    return length;
}

std::optional<Seconds> longestLength(const DocumentContents& contents, const KeyId& id) {
    const WeatherKey* key = findKey(contents, id);
    if (!key || !key->time) return std::nullopt;
    Seconds earliest(0);
    for (const WeatherKey& other : keysOf(contents))
        if (other.time && *other.time < *key->time) earliest = std::max(earliest, *other.time);
    return *key->time - earliest;
}

DocumentContents withKeySetOff(DocumentContents contents, const KeyId& id, Seconds time) {
    const WeatherKey* key = findKey(contents, id);
    if (!key) return contents;
    WeatherEvents played = contents.part<WeatherEvents>();
    const auto place = std::ranges::upper_bound(played.runs, time, {}, &EventRun::time);
    const auto index = static_cast<std::size_t>(place - played.runs.begin());
    played.runs.insert(place, {time, key->event});
    for (WeatherEvent& event : played.events)
        if (event.firstRun >= index) ++*event.firstRun;
    std::optional<std::size_t>& firstRun = played.events[key->event].firstRun;
    firstRun = std::min(firstRun.value_or(index), index);
    contents.setPart(std::move(played));
    return contents;
}

} // namespace welkin::scenery
