#pragma once

#include "model/viewing/timeline/ViewState.h"

namespace welkin {

/// A contact sheet, before it is drawn: a column for each hour, and a row for each weather.
struct Sheet {
    static constexpr std::size_t mostTiles = 4096;
    static constexpr qint64 mostPixels = 64'000'000;
    static constexpr int longestSide = 24'000;
    static constexpr QSize usualTile{256, 144};

    struct Request {
        std::vector<Seconds> hours = evenHours(8);
        std::vector<WeatherSourceId> rows;
        Date date;
        /// Of each tile, but for its time and its weather. The same clouds stand at every hour, so that only the light
        /// and the weather differ.
        ViewState view{.drift = CloudDrift::heldAt(), .size = usualTile};
        /// For a camera that depends on the tile's weather.
        std::function<void(Shot&)> frame;

        /// Whether the sheet keeps within the limits.
        bool fits() const;
    };

    QString title;
    QStringList columns;
    QStringList rows;
    std::vector<Shot> tiles; ///< Row by row.
    QStringList captions;    ///< For each tile: what was rolled there, or nothing.

    static std::vector<Seconds> evenHours(int count);
    static std::vector<WeatherSourceId> presetRows(const WorldTimeline& worldTimeline);
    static std::vector<WeatherSourceId> placeRows(const WorldTimeline& worldTimeline);
    /// The presets of a file that is about them, else its places, else its usual weather.
    static std::vector<WeatherSourceId> usualRows(const WorldTimeline& worldTimeline);
    static Sheet of(const WorldTimeline& worldTimeline, const Request& request, const QString& fileName);
};

/// What a person calls it, in the user's language.
QString weatherSourceName(const WeatherSourceId& weatherSource);
/// As in "rain 62%".
QString weatherText(const WeatherSourceId& source, ambient::Weather weather);
/// In the user's language, unless it is a game's own name for a kind or a preset.
QString kindName(const WeatherSourceId& source, std::string_view kind);

} // namespace welkin
