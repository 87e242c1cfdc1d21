#pragma once

#include "model/sky/Moment.h"
#include "model/timeline/Daylight.h"
#include "model/timeline/WeatherTrack.h"

namespace welkin {

/// Whose weather a picture shows.
struct Showing {
    enum class Kind { OwnSky, Place, Preset, Scheduler, Cells };

    Kind kind = Kind::OwnSky;
    std::string name; ///< Of the place or the preset.

    auto operator<=>(const Showing&) const = default;
};

std::vector<std::string> presetsOf(const Project& project);
/// By name, alias or engine name.
Result<Showing> presetNamed(const Project& project, const std::string& name);

/// A project's world along time: its light, and each weather that it can show. Time is Unix time, which with a
/// DayClock is not the sun's. It works things out when they are first asked for, so it belongs to one thread.
class Course {
public:
    struct Choice {
        std::string object; ///< Empty means the first, as for `place`.
        std::string place;
        Reading reading = Reading::Meant;
        std::uint64_t seed = 1; ///< Of the scheduler.

        bool operator==(const Choice&) const = default;
    };

    /// `start` is what the world's clocks show when its events and its scheduler start.
    static Result<Course> of(Project project, const Choice& choice, LocalTime start);

    const Project& project() const { return m_project; }
    const World& world() const { return *m_world; }
    const Daylight& daylight() const { return *m_daylight; }
    Reading reading() const { return m_choice.reading; }
    LocalTime localStart() const { return m_start; }
    Instant start() const { return m_world->instantOf(m_start, dateOf(m_start)); }

    std::vector<std::string> places() const;
    std::vector<std::string> presets() const { return presetsOf(m_project); }
    /// The weathers that change with time: the places, the cell changes and the scheduler, where there are any.
    std::vector<Showing> changing() const;
    bool offers(const Showing& showing) const;
    /// The chosen place of the table, if there is a table.
    std::optional<Showing> chosenPlace() const;
    /// The file's own sky stands in for what there is not. It lives as long as the course.
    const WeatherTrack& track(const Showing& showing) const;

    /// With the default camera, and the clouds where a steady wind has carried them.
    Moment skyAt(Instant time, const Showing& showing) const;
    ambient::PixelMoment villageAt(Instant time, const Showing& showing) const;

private:
    Course() = default;

    const Literal* table() const;
    std::unique_ptr<WeatherTrack> makeTrack(const Showing& showing) const;

    Project m_project;
    Choice m_choice;
    std::shared_ptr<const World> m_world;
    std::unique_ptr<Daylight> m_daylight;
    LocalTime m_start;
    mutable std::map<Showing, std::unique_ptr<WeatherTrack>> m_tracks;
};

} // namespace welkin
