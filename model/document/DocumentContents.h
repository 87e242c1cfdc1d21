#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/open77/presets/BuiltInLooks.h"
#include "model/weather/Calendar.h"
#include "model/weather/Legacy.h"
#include "model/weather/Place.h"
#include "model/weather/Reading.h"

namespace welkin {

enum class Source { Default, Atmo, Config, Report, Entry, IncludeArgument, Climate };

/// Where a value comes from.
struct Origin {
    Source source = Source::Default;
    Span span;  ///< The word that gives it, or else the entry.
    Span entry; ///< The entry's keyword.
};

/// Conditions, and where each of their values comes from.
struct Sky {
    Conditions conditions;
    std::array<Origin, allFields.size()> origins;
    std::vector<Origin> layerOrigins;

    Origin& originOf(Field field) { return origins.at(static_cast<std::size_t>(field)); }
    const Origin& originOf(Field field) const { return origins.at(static_cast<std::size_t>(field)); }
};

/// What `atmo` gives, as written.
struct Atmo {
    Range fogRange{Legacy().fogRange, Legacy().fogRange}; ///< The game draws between the two.
    float overcast = Legacy().overcast;                   ///< Negative: the game draws between 0 and its size.

    /// With each range at its middle.
    Legacy legacy() const {
        return {overcast < 0 ? overcastRange.clamp(-overcast) / 2 : overcast, fogRangeRange.clamp(fogRange.middle())};
    }
    bool operator==(const Atmo&) const = default;
};

/// A change of the weather while the simulation runs. A part that is absent is left alone.
struct WeatherChange {
    enum class Cell { Metar, Legacy };

    Cell cell = Cell::Metar;
    std::optional<std::string> text;
    std::optional<float> seconds;
    std::optional<float> overcast;
    std::optional<Metres> fogRange;
    bool adds = false; ///< To what the cell holds, as `addvalues` does.

    bool operator==(const WeatherChange&) const = default;
};

/// What can set an event off at a time that only the running game knows.
enum class Trigger : std::uint8_t { Train, Player, Camera, Condition, Script, Includer };

/// An `updatevalues` or `addvalues` event that changes the weather. With neither a run nor a trigger it never acts.
struct WeatherEvent {
    QString name;
    Seconds delay;
    WeatherChange change;
    Span span;
    std::optional<std::size_t> firstRun; ///< Among the document's `eventRuns`.
    std::optional<Trigger> trigger;
};

/// A time at which the game is known to run a weather event.
struct EventRun {
    Seconds time;             ///< Since the start.
    std::size_t event;        ///< Among the document's `events`.
    bool sharesFrame = false; ///< With the run before it. The game looks at its cells once a frame.
};

struct Site {
    Place place;
    Zone zone;

    bool operator==(const Site&) const = default;
};

/// When a file's world starts. What it leaves open is taken from the present.
struct Start {
    std::optional<Seconds> timeOfDay = std::chrono::minutes(10 * 60 + 30);
    std::optional<int> dayOfYear;
    std::optional<Date> date;

    bool usesToday() const { return !date && !dayOfYear; }
    /// The day of the year, whether it is given as that or by a date.
    std::optional<int> day() const { return date ? welkin::dayOfYear(*date) : dayOfYear; }
    LocalTime at(LocalTime now) const {
        const Date today = dateOf(now);
        const Date thisYear = dayOfYear ? today + std::chrono::days(*dayOfYear - welkin::dayOfYear(today)) : today;
        return date.value_or(thisYear) + timeOfDay.value_or(welkin::timeOfDay(now));
    }
    bool operator==(const Start&) const = default;
};

/// Everything that Welkin has read from a document.
struct DocumentContents {
    Sky meant;
    Sky asGame;
    bool hasSky = true; ///< False where the weather comes from a table alone.
    std::size_t sectionCount = 0;
    std::optional<Atmo> atmo; ///< Set while no weather section cancels it.
    std::optional<Celsius> configuredAir;
    std::optional<std::string> report; ///< The last one read, as written.
    std::vector<WeatherEvent> events;
    std::vector<EventRun> eventRuns; ///< In order of time.
    std::vector<ambient::Object> objects;
    authority::Config authority;
    Looks looks;                            ///< Of every preset, in a file that can hold presets.
    bool hasPresets = false;                ///< Whether the file is about presets, as a `config.lua` always is.
    std::optional<std::size_t> shownPreset; ///< The one whose look `meant` and `asGame` are.
    Literal config;                         ///< The table of a `config.lua`.
    std::vector<Constant> constants;
    Site site;
    Start start;
    std::vector<FileId> includes;
    Diagnostics diagnostics;

    const Sky& sky(Reading reading) const { return reading == Reading::Meant ? meant : asGame; }
    Celsius air() const { return configuredAir.value_or(defaultAirTemperature); }
    std::optional<Legacy> legacy() const { return atmo ? std::optional(atmo->legacy()) : std::nullopt; }
};

} // namespace welkin
