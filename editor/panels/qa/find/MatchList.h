#pragma once

#include "model/viewing/find/Find.h"

#include <QTreeWidget>

namespace welkin {

/// The next few times that a search has found, to pick from.
class MatchList : public QTreeWidget {
    Q_OBJECT

public:
    MatchList();

    /// The rows stay where they are for as long as `now` lies in one of them.
    void display(const TimeRanges& upcoming, const WorldTimeline& worldTimeline, const WeatherQuery& query,
                 Instant now);
    /// For when the rows no longer hold, although the query is the same.
    void forget() { m_query.reset(); }

    QSize minimumSizeHint() const override { return {200, 4 * fontMetrics().lineSpacing()}; }
    /// The panel would scroll to give it more.
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void picked(welkin::TimeRange timeRange);

private:
    void fill(const WorldTimeline& worldTimeline);

    std::optional<WeatherQuery> m_query;
    TimeRanges m_timeRanges;
};

} // namespace welkin
