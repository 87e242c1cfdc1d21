#pragma once

#include "model/maszyna/keys/WeatherKey.h"
#include "model/viewing/timeline/WorldTimeline.h"

namespace welkin::review {

/// Where in the two worlds a change can be seen.
struct Sight {
    std::optional<WeatherSourceId> weather; ///< Nothing means the usual one.
    std::optional<View> view;               ///< Likewise.
    std::string object;                     ///< The clock, table or grade, by its new name.
    std::optional<scenery::KeyId> key;
    /// Since the midnight before the start. Nothing means each side's own start.
    std::optional<Seconds> hour;
    Seconds reach{0}; ///< How far after `hour` it may show better.
    ReadingMode reading = ReadingMode::Meant;
    bool needsWeather = false; ///< It shows only while the weather is not clear.
};

/// One difference in meaning, worded in the user's language. All its text is plain.
struct Change {
    enum class Kind {
        Changed,
        Added,
        Removed,
        MayDiffer,   ///< It is unknown on a side, and the two are not written alike.
        NotCompared, ///< It is unknown on both sides, and written alike. This alone is no difference.
    };

    Kind kind = Kind::Changed;
    QString subject; ///< As in "meadow".
    QString text;    ///< As in "rain 30% → 20% of the time".
    QString path;    ///< For programs, and never translated.
    QString before;  ///< Each is empty where there is no such value.
    QString after;
    std::optional<Span> span; ///< In the new document.
    std::optional<Sight> sight;
};

using Changes = std::vector<Change>;

} // namespace welkin::review
