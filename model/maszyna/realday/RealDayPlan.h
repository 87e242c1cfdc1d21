#pragma once

#include "model/document/DocumentContents.h"
#include "model/weather/archive/Archive.h"

/// A station's reports, laid along a scenery's clock.
namespace welkin::scenery {

/// The keys of more would hold up the window, and the game's loading.
inline constexpr std::chrono::days longestImport{62};

/// What a plan needs to know of the scenery.
struct RealDaySetting {
    LocalTime start;
    bool namesItsDay = false;
    Zone zone;
    Conditions weather;

    /// `now` gives what the scenery leaves open.
    static RealDaySetting of(const DocumentContents& contents, Instant now);
    bool operator==(const RealDaySetting&) const = default;
};

struct RealDayChoice {
    /// Which of the reports' days the scenery starts on. By default its own if they have it, or else their first.
    std::optional<Date> day;
    /// Every report comes this much later.
    std::chrono::minutes shift{0};
    /// For each of the station's periods.
    std::vector<bool> isUsed;

    /// All but those that are less likely than not.
    static RealDayChoice usualFor(const archive::Station& station);
};

struct RealDayPlan {
    /// What becomes of a period.
    enum class Use { Earlier, Start, Key, NoChange, LeftOut, Overruled, TooLate };

    struct Row {
        Use use = Use::LeftOut;
        Seconds time{0};          ///< When its weather is reached, since the start.
        metar::Elements elements; ///< With what it takes over.
        Conditions weather;       ///< For one that is not used, what it would bring.
    };

    struct Key {
        Seconds time; ///< Since the start.
        Seconds length;
        Conditions weather;
    };

    Date day;
    LocalTime start;                        ///< On that day.
    std::vector<Row> rows;                  ///< One for each period.
    std::optional<metar::Elements> opening; ///< Nothing if the starting weather stays as it is.
    Conditions startWeather;
    std::vector<Key> keys; ///< In order. Their changes do not overlap.
    archive::Findings findings;

    bool changesNothing() const { return !opening && keys.empty(); }
    Conditions weatherAt(Seconds time) const;
};

RealDayPlan planDay(const archive::Station& station, const RealDaySetting& setting, const RealDayChoice& choice);

} // namespace welkin::scenery
