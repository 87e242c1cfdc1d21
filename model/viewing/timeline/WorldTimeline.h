#pragma once

#include "model/viewing/timeline/Daylight.h"
#include "model/viewing/timeline/DriftPath.h"
#include "model/viewing/timeline/WeatherTrack.h"
#include "model/weather/Moment.h"

#include <thread>

namespace welkin {

/// Whose weather a picture shows.
struct WeatherSourceId {
    enum class Kind { OwnSky, Place, Preset, Scheduler, Cells };

    Kind kind = Kind::OwnSky;
    std::string name; ///< Of the place or the preset.

    auto operator<=>(const WeatherSourceId&) const = default;
};

enum class View { Sky, Village };

std::vector<std::string> presetsOf(const DocumentContents& contents);
/// Whether an hour before the start means that of the next day, as it does where a scenery's events go on past
/// midnight.
bool isReachedNextDay(const DocumentContents& contents, LocalTime start, Seconds hour);
/// By name, alias or engine name.
Result<WeatherSourceId> presetNamed(const DocumentContents& contents, const std::string& name);

/// A document's world along time: its light, and each weather that it can show. Time is Unix time, which with a
/// DayClock is not the sun's. It works things out when they are first asked for, so it belongs to one thread.
class WorldTimeline {
public:
    struct Choice {
        std::string object; ///< Empty means the first, as for `place`.
        std::string place;
        ReadingMode reading = ReadingMode::Meant;
        std::uint64_t seed = 1; ///< Of the scheduler.

        bool operator==(const Choice&) const = default;
    };

    /// `start` is what the world's clocks show when its events and its scheduler start.
    static Result<WorldTimeline> of(DocumentContents contents, const Choice& choice, LocalTime start);

    /// A world of nothing but a place under the sun, for weather that comes from elsewhere.
    static WorldTimeline at(const Site& site, LocalTime start);

    const DocumentContents& contents() const { return m_contents; }
    const AmbientWorld& world() const { return *m_world; }
    const Daylight& daylight() const { return *m_daylight; }
    ReadingMode reading() const { return m_choice.reading; }
    LocalTime localStart() const { return m_start; }
    Instant start() const { return m_world->instantOf(m_start, dateOf(m_start)); }

    std::vector<std::string> places() const;
    std::vector<std::string> presets() const { return presetsOf(m_contents); }
    /// The weathers that change with time: the places, the cell changes and the scheduler, where there are any.
    std::vector<WeatherSourceId> changing() const;
    /// What a picture shows unless the viewer chooses: the weather that the game would have at each time.
    WeatherSourceId usualWeather() const;
    View usualView() const { return m_contents.hasSky ? View::Sky : View::Village; }
    bool offers(const WeatherSourceId& weatherSource) const;
    /// The chosen place of the table, if there is a table.
    std::optional<WeatherSourceId> chosenPlace() const;
    /// The file's own sky stands in for what there is not. It lives as long as the world timeline.
    const WeatherTrack& track(const WeatherSourceId& weatherSource) const;

    /// Where its wind has carried the clouds.
    glm::dvec2 driftAt(Instant time, const WeatherSourceId& weatherSource) const;

private:
    WorldTimeline() = default;

    const Literal* table() const;
    std::unique_ptr<WeatherTrack> makeTrack(const WeatherSourceId& weatherSource) const;

    DocumentContents m_contents;
    Choice m_choice;
    std::shared_ptr<const AmbientWorld> m_world;
    std::unique_ptr<Daylight> m_daylight;
    LocalTime m_start;
    mutable std::thread::id m_user; ///< The thread that has asked for a track.
    mutable std::map<WeatherSourceId, std::unique_ptr<WeatherTrack>> m_tracks;
    mutable std::map<WeatherSourceId, DriftPath> m_drifts;
};

} // namespace welkin
