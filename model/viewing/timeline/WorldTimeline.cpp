#include "model/viewing/timeline/WorldTimeline.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Sources.h"
#include "model/base/text/Ascii.h"
#include "model/engine1681/ambient/KindLook.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/open77/presets/Presets.h"
#include "model/viewing/timeline/CellTrack.h"
#include "model/viewing/timeline/SchedulerTrack.h"

namespace welkin {

std::vector<std::string> presetsOf(const DocumentContents& contents) {
    std::vector<std::string> names;
    for (const authority::Preset& each : presets::configOf(contents).presets)
        if (presets::looksOf(contents).contains(each.name)) names.push_back(each.name);
    return names;
}

bool isReachedNextDay(const DocumentContents& contents, LocalTime start, Seconds hour) {
    const Seconds untilMidnight = wholeDay - timeOfDay(start);
    const auto hasRunAfterMidnight = [&](const WeatherEvent& event) {
        if (!event.firstRun) return false;
        const Seconds runsAt = scenery::eventRunsOf(contents)[*event.firstRun].time;
        return runsAt + Seconds(event.change.seconds.value_or(0)) >= untilMidnight;
    };
    return hour < timeOfDay(start) && std::ranges::any_of(scenery::eventsOf(contents), hasRunAfterMidnight);
}

Result<WeatherSourceId> presetNamed(const DocumentContents& contents, const std::string& name) {
    const authority::Preset* preset = presets::configOf(contents).find(name);
    if (preset && presets::looksOf(contents).contains(preset->name))
        return WeatherSourceId{WeatherSourceId::Kind::Preset, preset->name};
    if (presets::looksOf(contents).empty()) return refuse(ViewCode::NoSuchObject, {QStringLiteral("presets")});
    return refuse(ViewCode::NoSuchPreset,
                  {excerptOf(name), excerptOf(ascii::join(presetsOf(contents), ", "), Encoding::Utf8, 600)});
}

Result<WorldTimeline> WorldTimeline::of(DocumentContents contents, const Choice& choice, LocalTime start) {
    return AmbientWorld::of(contents, {choice.object, choice.place}).map([&](AmbientWorld world) {
        WorldTimeline worldTimeline;
        worldTimeline.m_contents = std::move(contents);
        worldTimeline.m_choice = choice;
        worldTimeline.m_world = std::make_shared<const AmbientWorld>(std::move(world));
        worldTimeline.m_daylight = std::make_unique<Daylight>(worldTimeline.m_world, worldTimeline.m_contents.site);
        worldTimeline.m_start = start;
        return worldTimeline;
    });
}

WorldTimeline WorldTimeline::at(const Site& site, LocalTime start) {
    DocumentContents bare;
    bare.site = site;
    return std::move(*of(std::move(bare), {}, start));
}

const Literal* WorldTimeline::table() const {
    constexpr auto type = ambient::Object::Type::WeatherTable;
    auto object = pickObject(ambient::objectsOf(m_contents), type, m_choice.object);
    if (!object) object = pickObject(ambient::objectsOf(m_contents), type);
    return object ? &(*object)->value : nullptr;
}

std::vector<std::string> WorldTimeline::places() const {
    const Literal* places = table() ? table()->member("places") : nullptr;
    std::vector<std::string> names(places ? places->children.size() : 0);
    if (places) std::ranges::transform(places->children, names.begin(), &Literal::key);
    return names;
}

std::vector<WeatherSourceId> WorldTimeline::changing() const {
    std::vector<WeatherSourceId> found;
    if (!scenery::eventsOf(m_contents).empty()) found.push_back({WeatherSourceId::Kind::Cells});
    if (presets::isAboutPresets(m_contents) && !presets().empty()) found.push_back({WeatherSourceId::Kind::Scheduler});
    for (std::string& place : places()) found.push_back({WeatherSourceId::Kind::Place, std::move(place)});
    return found;
}

WeatherSourceId WorldTimeline::usualWeather() const {
    if (!m_contents.hasSky) return chosenPlace().value_or(WeatherSourceId{WeatherSourceId::Kind::Place});
    if (!scenery::eventRunsOf(m_contents).empty()) return {WeatherSourceId::Kind::Cells};
    if (presets::shownPresetOf(m_contents) && !presets().empty()) return {WeatherSourceId::Kind::Scheduler};
    return {};
}

bool WorldTimeline::offers(const WeatherSourceId& weatherSource) const {
    if (weatherSource.kind == WeatherSourceId::Kind::Preset)
        return presets::looksOf(m_contents).contains(weatherSource.name);
    return weatherSource.kind == WeatherSourceId::Kind::OwnSky || std::ranges::count(changing(), weatherSource) > 0;
}

std::optional<WeatherSourceId> WorldTimeline::chosenPlace() const {
    if (!m_choice.place.empty()) return WeatherSourceId{WeatherSourceId::Kind::Place, m_choice.place};
    const std::vector<std::string> all = places();
    return table() ? std::optional(WeatherSourceId{WeatherSourceId::Kind::Place, all.empty() ? "" : all.front()})
                   : std::nullopt;
}

const WeatherTrack& WorldTimeline::track(const WeatherSourceId& weatherSource) const {
    if (m_user == std::thread::id()) m_user = std::this_thread::get_id();
    if (m_user != std::this_thread::get_id()) qFatal("A WorldTimeline is used by two threads, but has no lock");
    std::unique_ptr<WeatherTrack>& track = m_tracks[weatherSource];
    if (!track) track = makeTrack(weatherSource);
    return *track;
}

std::unique_ptr<WeatherTrack> WorldTimeline::makeTrack(const WeatherSourceId& weatherSource) const {
    const DocumentContents& contents = m_contents;
    const auto hasLook = [&](const authority::Preset& each) { return presets::looksOf(contents).contains(each.name); };
    if (weatherSource.kind == WeatherSourceId::Kind::Place) {
        const auto lookOf = [looks = presets::isAboutPresets(contents) ? presets::looksOf(contents) : PresetSkies()](
                                ambient::Weather weather) { return ambient::lookOf(weather, looks); };
        if (auto read = table() ? ambient::readTable(*table(), weatherSource.name) : refuse(ViewCode::NoSuchObject))
            return std::make_unique<PlaceTrack>(std::move(*read), weatherSource.name, lookOf);
        return std::make_unique<SteadyTrack>(ambient::lookOf({}), contents.air());
    }
    if (weatherSource.kind == WeatherSourceId::Kind::Preset && presets::looksOf(contents).contains(weatherSource.name))
        return std::make_unique<SteadyTrack>(presets::looksOf(contents).at(weatherSource.name), contents.air());
    if (weatherSource.kind == WeatherSourceId::Kind::Cells)
        return std::make_unique<CellTrack>(contents, m_choice.reading, start());
    if (weatherSource.kind == WeatherSourceId::Kind::Scheduler && !presets::configOf(contents).presets.empty() &&
        std::ranges::all_of(presets::configOf(contents).presets, hasLook)) {
        // With a DayClock the timeline runs in real time already.
        const double scale = presets::configOf(contents).timeScale;
        const double rate = !m_daylight->clock() && scale > 0 ? scale : 1;
        return std::make_unique<SchedulerTrack>(presets::configOf(contents), presets::looksOf(contents), contents.air(),
                                                SchedulerTrack::Boot{start(), m_choice.seed, rate});
    }
    return std::make_unique<SteadyTrack>(contents.sky(m_choice.reading).conditions, contents.air());
}

glm::dvec2 WorldTimeline::driftAt(Instant time, const WeatherSourceId& weatherSource) const {
    // A table has rolled since 1970, and has no start to follow its winds from.
    const std::optional<Instant> from =
        weatherSource.kind == WeatherSourceId::Kind::Place ? std::nullopt : std::optional(start());
    return m_drifts.try_emplace(weatherSource, track(weatherSource), from).first->second.at(time);
}

} // namespace welkin
