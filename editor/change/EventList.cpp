#include "editor/change/EventList.h"

#include "editor/widgets/Theme.h"
#include "model/document/Sources.h"

namespace welkin {

class EventList::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setEvents(const std::vector<WeatherEvent>& events) {
        const bool resets = events.size() != m_events.size();
        if (resets) beginResetModel();
        m_events = events;
        if (resets) endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_events.size());
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const WeatherEvent& event = m_events.at(index.row());
        if (role == Qt::DisplayRole) return index.column() == 0 ? event.name : summaryOf(event.change);
        if (role == Qt::ForegroundRole && index.column() == 1) return theme::dim;
        if (role == Qt::ToolTipRole)
            return EventList::tr("Acts %1 s after it is set off").arg(QLocale().toString(event.delay.count()));
        return {};
    }

private:
    static QString summaryOf(const WeatherChange& change) {
        QStringList parts;
        if (change.text) parts << excerptOf(*change.text);
        if (change.overcast) parts << EventList::tr("overcast %1").arg(QLocale().toString(*change.overcast));
        if (change.fogRange) parts << EventList::tr("fog range %1 m").arg(QLocale().toString(*change.fogRange));
        return parts.join(u", ");
    }

    std::vector<WeatherEvent> m_events;
};

EventList::EventList() : m_model(new Model(this)) {
    setAccessibleName(tr("Weather events"));
    setModel(m_model);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &EventList::choiceChanged);
}

void EventList::display(const std::vector<WeatherEvent>& events) {
    m_model->setEvents(events);
    setFixedHeight(std::clamp(static_cast<int>(events.size()), 2, 5) * (fontMetrics().height() + 9));
    viewport()->update();
}

std::optional<std::size_t> EventList::chosen() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional<std::size_t>(rows.front().row());
}

} // namespace welkin
