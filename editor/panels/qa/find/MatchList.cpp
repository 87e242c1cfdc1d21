#include "editor/panels/qa/find/MatchList.h"

#include "editor/shell/timeline/Lanes.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/StockWidgets.h"
#include "model/viewing/timeline/Sheet.h"
#include "model/viewing/timeline/TimeText.h"

#include <QHeaderView>

namespace welkin {
namespace {

/// With a DayClock one date holds many of the game's days, so the real time follows the game's hour.
QString beginningText(const Daylight& daylight, Instant time) {
    const LocalTime local = daylight.localTimeAt(time);
    const QString date = QLocale().toString(qtDateOf(dateOf(local)), u"d MMM");
    const QString hour = hourText(timeOfDay(local)).left(5);
    if (!daylight.clock()) return date + "  " + hour;
    const QString real = hourText(timeOfDay(LocalTime(time.time_since_epoch()))).left(5);
    return QStringLiteral("%1  (%2 %3 UTC)").arg(hour, date, real);
}

} // namespace

MatchList::MatchList() {
    setAccessibleName(tr("Coming times"));
    setToolTip(plainTip(tr("Click a time, or use the arrow keys, to go there.")));
    setHeaderLabels({tr("Begins"), tr("Lasts"), tr("Weather")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionsMovable(false);
    setPlaceholder(*this, tr("No time to go to. Ask for another weather, place or hour."));
    // By the selection, since the focus alone makes the first row the current one.
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (QTreeWidgetItem* item = selectedItems().value(0)) emit picked(m_timeRanges.at(indexOfTopLevelItem(item)));
    });
}

void MatchList::display(const TimeRanges& upcoming, const WorldTimeline& worldTimeline, const WeatherQuery& query,
                        Instant now) {
    const auto rowOfNow = [&] {
        const auto found = std::ranges::find_if(m_timeRanges, [&](const TimeRange& each) { return each.holds(now); });
        return static_cast<int>(found - m_timeRanges.begin());
    };
    const QSignalBlocker silent(this);
    const bool isAtTheEnd = rowOfNow() + 1 >= std::ssize(m_timeRanges);
    if (m_query != query || (isAtTheEnd && upcoming != m_timeRanges)) {
        m_query = query;
        m_timeRanges = upcoming;
        fill(worldTimeline);
    }
    setCurrentItem(topLevelItem(rowOfNow()));
}

void MatchList::fill(const WorldTimeline& worldTimeline) {
    clear();
    const WeatherTrack& track = worldTimeline.track(m_query->where);
    for (const TimeRange& each : m_timeRanges) {
        const QString when = beginningText(worldTimeline.daylight(), each.begin);
        auto* item = new QTreeWidgetItem(
            this, {when, durationText(each.length()), weatherText(m_query->where, track.at(heartOf(each, track)))});
        item->setToolTip(0, plainTip(whenText(worldTimeline.daylight(), each.begin)));
    }
}

} // namespace welkin
