#pragma once

#include "model/maszyna/keys/WeatherKey.h"
#include "model/viewing/timeline/TimeWindow.h"

#include <QCoreApplication>
#include <QPointF>
#include <QSize>

class QPainter;

namespace welkin {

class Playback;
class Session;

/// The keys that are in sight on their lane: where each lies, and how it looks. A key is a diamond at the hour when it
/// is reached, after a ramp as long as its change. Valid until the next edit.
class KeyMarks {
    Q_DECLARE_TR_FUNCTIONS(KeyMarks)

public:
    enum class Part { Diamond, Ramp, Beginning };

    struct Hit {
        const scenery::WeatherKey* key; ///< Null for the start.
        Part part;
    };

    KeyMarks(const Session& session, const Playback& playback, const TimeWindow& window, QSize size);

    // Times count from the start.
    double xOf(Seconds time) const;
    Seconds timeAt(double x) const;
    std::optional<Hit> hitAt(QPointF point) const;
    /// `lit` is what the pointer is on.
    void paint(QPainter& painter, const std::optional<Hit>& lit) const;

private:
    struct Mark {
        const scenery::WeatherKey* key; ///< Null for the start.
        Seconds time;
        double begin; ///< In pixels, as is the next.
        double x;

        /// It has no time of its own, and stands where it is being tried out.
        bool isTrial() const { return key && !key->time; }
        bool hasBeginning() const { return key && key->time && !key->isLegacy; }
        /// Clear of the diamond, however short the change.
        double gripX() const;
    };

    QColor colourOf(const Mark& mark) const;
    void paintRamp(QPainter& painter, const Mark& mark, bool isLit) const;
    void paintDiamond(QPainter& painter, const Mark& mark, double radius, bool isLit) const;
    void paintGrip(QPainter& painter, const Mark& mark, bool isLit) const;
    void paintWords(QPainter& painter, std::size_t index) const;

    const DocumentContents& m_contents;
    const scenery::WeatherKey* m_selected;
    LocalTime m_start;
    Seconds m_left; ///< The time at the lane's left end.
    Seconds m_span;
    QSize m_size;
    std::vector<Mark> m_marks; ///< From left to right, with the last that lies left of the lane.
};

} // namespace welkin
