#include "editor/panels/sky/change/EventList.h"

#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Sources.h"
#include "model/maszyna/events/EventChecks.h"
#include "model/viewing/timeline/TimeText.h"

#include <QHeaderView>

namespace welkin {

class EventList::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setEvents(const DocumentContents& contents) {
        const bool resets = scenery::eventsOf(contents).size() != m_events.size();
        if (resets) beginResetModel();
        m_events = scenery::eventsOf(contents);
        m_runs = scenery::eventRunsOf(contents);
        m_start = contents.start.timeOfDay;
        if (resets) endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_events.size());
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return 3; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};
        const WeatherEvent& event = m_events.at(index.row());
        if (role == Qt::DisplayRole) {
            if (index.column() == 0) return event.name;
            return index.column() == 1 ? whenOf(event) : summaryOf(event.change);
        }
        if (role == Qt::ForegroundRole && index.column() == 2) return theme::dim;
        if (role == Qt::ToolTipRole) return plainTip(explanationOf(event));
        return {};
    }

    QString explanationOf(std::size_t row) const { return explanationOf(m_events.at(row)); }

private:
    QString whenOf(const WeatherEvent& event) const {
        if (!event.firstRun) return event.trigger ? EventList::tr("no known time") : EventList::tr("never");
        const Seconds time = m_runs[*event.firstRun].time;
        return m_start ? hourText(wrappedToDay(*m_start + time)) : u'+' + durationText(time);
    }

    QString explanationOf(const WeatherEvent& event) const {
        QStringList sentences;
        if (event.firstRun)
            sentences << EventList::tr("The game runs it %1 after the start.")
                             .arg(durationText(m_runs[*event.firstRun].time));
        if (event.trigger) sentences << messageOf({scenery::noteOn(*event.trigger), {}, {event.name}});
        return sentences.isEmpty() ? EventList::tr("The game never runs it, so the timeline leaves it out.")
                                   : sentences.join(u' ');
    }

    static QString summaryOf(const WeatherChange& change) {
        QStringList parts;
        if (change.text) parts << excerptOf(*change.text);
        if (change.overcast) parts << EventList::tr("overcast %1").arg(QLocale().toString(*change.overcast));
        if (change.fogRange) parts << EventList::tr("fog range %1 m").arg(QLocale().toString(*change.fogRange));
        return change.adds ? EventList::tr("adds %1").arg(parts.join(u", ")) : parts.join(u", ");
    }

    std::vector<WeatherEvent> m_events;
    std::vector<EventRun> m_runs;
    std::optional<Seconds> m_start;
};

EventList::EventList() : m_model(new Model(this)) {
    setAccessibleName(tr("Weather events"));
    setModel(m_model);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setResizeContentsPrecision(0);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &EventList::choiceChanged);
}

void EventList::display(const DocumentContents& contents) {
    m_model->setEvents(contents);
    setFixedHeight(std::clamp(static_cast<int>(scenery::eventsOf(contents).size()), 2, 5) *
                   (fontMetrics().height() + 9));
    resizeColumnToContents(1);
    viewport()->update();
}

std::optional<std::size_t> EventList::chosen() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional<std::size_t>(rows.front().row());
}

QString EventList::whenChosenRuns() const {
    const std::optional<std::size_t> row = chosen();
    return row ? m_model->explanationOf(*row) : QString();
}

} // namespace welkin
