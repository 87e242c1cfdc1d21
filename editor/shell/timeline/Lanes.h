#pragma once

#include "editor/widgets/WeatherLanes.h"
#include "model/viewing/timeline/WorldTimeline.h"

#include <QCoreApplication>

namespace welkin {

/// One row of the timeline.
struct Lane {
    Q_DECLARE_TR_FUNCTIONS(Lane)

public:
    enum class Type { Ruler, Sky, SkyAndHeavens, Keys, Heavens, Phases, Story, Weather };

    Type type;
    WeatherSourceId weatherSource;           ///< Of a weather's lane.
    WeatherLane figure = WeatherLane::Cover; ///< Of a story's lane.

    /// The ruler and the light, and then each weather that changes. A scenery has its keys and their story instead.
    static std::vector<Lane> allOf(const WorldTimeline& worldTimeline, bool hasKeys);

    bool staysWhenFolded() const { return type <= Type::Keys; }
    /// Whether it is about the open file's weather, and not the light.
    bool isOfWeather() const { return type == Type::Keys || type == Type::Story || type == Type::Weather; }

    QString name() const;
    /// In lines of small text.
    double height() const;
    /// Its value at a time, in words.
    QString readout(const WorldTimeline& worldTimeline, Instant time) const;
};

/// The world's hour with its date, or with the real time where a DayClock makes the two differ.
QString whenText(const Daylight& daylight, Instant time);
/// A phase of the sun in the user's language, or a clock's as it is written.
QString phaseName(const Daylight& daylight, std::string_view phase);

} // namespace welkin
