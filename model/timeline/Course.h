#pragma once

#include "model/sky/Moment.h"
#include "model/timeline/Daylight.h"
#include "model/timeline/DriftPath.h"
#include "model/timeline/WeatherTrack.h"

namespace welkin {

/// Whose weather a picture shows.
struct Showing {
    enum class Kind { OwnSky, Place, Preset, Scheduler, Cells };

    Kind kind = Kind::OwnSky;
    std::string name; ///< Of the place or the preset.

    auto operator<=>(const Showing&) const = default;
};

enum class View { Sky, Village };

std::vector<std::string> presetsOf(const Project& project);
/// Whether an hour before the start means that of the next day, as it does where a scenery's events go on past
/// midnight.
bool isReachedNextDay(const Project& project, LocalTime start, Seconds hour);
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

    /// A world of nothing but a place under the sun, for weather that comes from elsewhere.
    static Course at(const Site& site, LocalTime start);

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
    /// What a picture shows unless the viewer chooses: the weather that the game would have at each time.
    Showing usualWeather() const;
    View usualView() const { return m_project.hasSky ? View::Sky : View::Village; }
    bool offers(const Showing& showing) const;
    /// The chosen place of the table, if there is a table.
    std::optional<Showing> chosenPlace() const;
    /// The file's own sky stands in for what there is not. It lives as long as the course.
    const WeatherTrack& track(const Showing& showing) const;

    /// Where its wind has carried the clouds.
    glm::dvec2 driftAt(Instant time, const Showing& showing) const;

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
    mutable std::map<Showing, DriftPath> m_drifts;
};

} // namespace welkin
