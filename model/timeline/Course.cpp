#include "model/timeline/Course.h"

#include "model/ambient/KindLook.h"
#include "model/checks/codes/ViewCodes.h"
#include "model/document/Sources.h"
#include "model/formats/ambient/AmbientReader.h"
#include "model/text/Ascii.h"
#include "model/timeline/CellTrack.h"
#include "model/timeline/SchedulerTrack.h"

namespace welkin {

std::vector<std::string> presetsOf(const Project& project) {
    std::vector<std::string> names;
    for (const authority::Preset& each : project.authority.presets)
        if (project.looks.contains(each.name)) names.push_back(each.name);
    return names;
}

bool isReachedNextDay(const Project& project, LocalTime start, Seconds hour) {
    const Seconds untilMidnight = wholeDay - timeOfDay(start);
    const auto hasRunAfterMidnight = [&](const WeatherEvent& event) {
        if (!event.firstRun) return false;
        const Seconds runsAt = project.eventRuns[*event.firstRun].time;
        return runsAt + Seconds(event.change.seconds.value_or(0)) >= untilMidnight;
    };
    return hour < timeOfDay(start) && std::ranges::any_of(project.events, hasRunAfterMidnight);
}

Result<Showing> presetNamed(const Project& project, const std::string& name) {
    const authority::Preset* preset = project.authority.find(name);
    if (preset && project.looks.contains(preset->name)) return Showing{Showing::Kind::Preset, preset->name};
    if (project.looks.empty()) return refuse(ViewCode::NoSuchObject, {QStringLiteral("presets")});
    return refuse(ViewCode::NoSuchPreset,
                  {excerptOf(name), excerptOf(ascii::join(presetsOf(project), ", "), Encoding::Utf8, 600)});
}

Result<Course> Course::of(Project project, const Choice& choice, LocalTime start) {
    return World::of(project, {choice.object, choice.place}).map([&](World world) {
        Course course;
        course.m_project = std::move(project);
        course.m_choice = choice;
        course.m_world = std::make_shared<const World>(std::move(world));
        course.m_daylight = std::make_unique<Daylight>(course.m_world, course.m_project.site);
        course.m_start = start;
        return course;
    });
}

Course Course::at(const Site& site, LocalTime start) {
    Project bare;
    bare.site = site;
    return std::move(*of(std::move(bare), {}, start));
}

const Literal* Course::table() const {
    constexpr auto type = ambient::Object::Type::WeatherTable;
    auto object = pickObject(m_project.objects, type, m_choice.object);
    if (!object) object = pickObject(m_project.objects, type);
    return object ? &(*object)->value : nullptr;
}

std::vector<std::string> Course::places() const {
    const Literal* places = table() ? table()->member("places") : nullptr;
    std::vector<std::string> names(places ? places->children.size() : 0);
    if (places) std::ranges::transform(places->children, names.begin(), &Literal::key);
    return names;
}

std::vector<Showing> Course::changing() const {
    std::vector<Showing> found;
    if (!m_project.events.empty()) found.push_back({Showing::Kind::Cells});
    if (m_project.hasPresets && !presets().empty()) found.push_back({Showing::Kind::Scheduler});
    for (std::string& place : places()) found.push_back({Showing::Kind::Place, std::move(place)});
    return found;
}

Showing Course::usualWeather() const {
    if (!m_project.hasSky) return chosenPlace().value_or(Showing{Showing::Kind::Place});
    if (!m_project.eventRuns.empty()) return {Showing::Kind::Cells};
    if (m_project.shownPreset && !presets().empty()) return {Showing::Kind::Scheduler};
    return {};
}

bool Course::offers(const Showing& showing) const {
    if (showing.kind == Showing::Kind::Preset) return m_project.looks.contains(showing.name);
    return showing.kind == Showing::Kind::OwnSky || std::ranges::count(changing(), showing) > 0;
}

std::optional<Showing> Course::chosenPlace() const {
    if (!m_choice.place.empty()) return Showing{Showing::Kind::Place, m_choice.place};
    const std::vector<std::string> all = places();
    return table() ? std::optional(Showing{Showing::Kind::Place, all.empty() ? "" : all.front()}) : std::nullopt;
}

const WeatherTrack& Course::track(const Showing& showing) const {
    std::unique_ptr<WeatherTrack>& track = m_tracks[showing];
    if (!track) track = makeTrack(showing);
    return *track;
}

std::unique_ptr<WeatherTrack> Course::makeTrack(const Showing& showing) const {
    const Project& project = m_project;
    const auto hasLook = [&](const authority::Preset& each) { return project.looks.contains(each.name); };
    if (showing.kind == Showing::Kind::Place) {
        const auto lookOf = [looks = project.hasPresets ? project.looks : Looks()](ambient::Weather weather) {
            return ambient::lookOf(weather, looks);
        };
        if (auto read = table() ? ambient::readTable(*table(), showing.name) : refuse(ViewCode::NoSuchObject))
            return std::make_unique<PlaceTrack>(std::move(*read), showing.name, lookOf);
        return std::make_unique<SteadyTrack>(ambient::lookOf({}), project.air());
    }
    if (showing.kind == Showing::Kind::Preset && project.looks.contains(showing.name))
        return std::make_unique<SteadyTrack>(project.looks.at(showing.name), project.air());
    if (showing.kind == Showing::Kind::Cells) return std::make_unique<CellTrack>(project, m_choice.reading, start());
    if (showing.kind == Showing::Kind::Scheduler && !project.authority.presets.empty() &&
        std::ranges::all_of(project.authority.presets, hasLook)) {
        // With a DayClock the timeline runs in real time already.
        const double scale = project.authority.timeScale;
        const double rate = !m_daylight->clock() && scale > 0 ? scale : 1;
        return std::make_unique<SchedulerTrack>(project.authority, project.looks, project.air(),
                                                SchedulerTrack::Boot{start(), m_choice.seed, rate});
    }
    return std::make_unique<SteadyTrack>(project.sky(m_choice.reading).conditions, project.air());
}

glm::dvec2 Course::driftAt(Instant time, const Showing& showing) const {
    // A table has rolled since 1970, and has no start to follow its winds from.
    const std::optional<Instant> from = showing.kind == Showing::Kind::Place ? std::nullopt : std::optional(start());
    return m_drifts.try_emplace(showing, track(showing), from).first->second.at(time);
}

} // namespace welkin
