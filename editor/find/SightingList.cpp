#include "editor/find/SightingList.h"

#include "editor/timeline/Lanes.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/Plain.h"
#include "model/timeline/Sheet.h"
#include "model/timeline/TimeText.h"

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

SightingList::SightingList() {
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
        if (QTreeWidgetItem* item = selectedItems().value(0)) emit picked(m_stretches.at(indexOfTopLevelItem(item)));
    });
}

void SightingList::display(const Stretches& upcoming, const Course& course, const Wish& wish, Instant now) {
    const auto rowOfNow = [&] {
        const auto found = std::ranges::find_if(m_stretches, [&](const Stretch& each) { return each.holds(now); });
        return static_cast<int>(found - m_stretches.begin());
    };
    const QSignalBlocker silent(this);
    const bool isAtTheEnd = rowOfNow() + 1 >= std::ssize(m_stretches);
    if (m_wish != wish || (isAtTheEnd && upcoming != m_stretches)) {
        m_wish = wish;
        m_stretches = upcoming;
        fill(course);
    }
    setCurrentItem(topLevelItem(rowOfNow()));
}

void SightingList::fill(const Course& course) {
    clear();
    const WeatherTrack& track = course.track(m_wish->where);
    for (const Stretch& each : m_stretches) {
        const QString when = beginningText(course.daylight(), each.begin);
        auto* item =
            new QTreeWidgetItem(this, {when, durationText(each.length()), weatherText(track.at(heartOf(each, track)))});
        item->setToolTip(0, plainTip(whenText(course.daylight(), each.begin)));
    }
}

} // namespace welkin
