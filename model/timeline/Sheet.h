#pragma once

#include "model/timeline/ViewState.h"

namespace welkin {

/// A contact sheet, before it is drawn: a column for each hour, and a row for each weather.
struct Sheet {
    static constexpr std::size_t mostTiles = 4096;
    static constexpr qint64 mostPixels = 64'000'000;
    static constexpr int longestSide = 24'000;
    static constexpr QSize usualTile{256, 144};

    struct Wish {
        std::vector<Seconds> hours = evenHours(8);
        std::vector<Showing> rows;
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
    static std::vector<Showing> presetRows(const Course& course);
    static std::vector<Showing> placeRows(const Course& course);
    /// The presets of a file that is about them, else its places, else its usual weather.
    static std::vector<Showing> usualRows(const Course& course);
    static Sheet of(const Course& course, const Wish& wish, const QString& fileName);
};

/// What a person calls it, in the user's language.
QString showingName(const Showing& showing);
/// As in "rain 62%".
QString weatherText(ambient::Weather weather);

} // namespace welkin
