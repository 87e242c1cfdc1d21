#include "editor/panels/sky/keys/KeysPanel.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/sky/keys/KeyActions.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/files/Sources.h"
#include "model/viewing/timeline/KeyWording.h"
#include "model/weather/Summary.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTreeView>

namespace welkin {

/// The starting weather, and then the keys. Only the rows in sight are worded.
class KeyListModel : public QAbstractTableModel {
public:
    enum Column : int { When, Weather, Length, Event, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void display(const DocumentContents& contents, LocalTime start) {
        const bool resets = scenery::keysOf(contents).size() != keys().size();
        if (resets) beginResetModel();
        m_contents = contents;
        m_start = start;
        if (resets) endResetModel();
    }

    const std::vector<scenery::WeatherKey>& keys() const { return scenery::keysOf(m_contents); }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(keys().size()) + 1;
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        if (role != Qt::DisplayRole) return {};
        return QStringList{KeysPanel::tr("When"), KeysPanel::tr("Weather"), KeysPanel::tr("Takes"),
                           KeysPanel::tr("Event")}
            .value(column);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};
        if (role == Qt::ForegroundRole && index.column() >= Length) return theme::dim;
        if (role != Qt::DisplayRole) return {};
        return (index.row() == 0 ? wordsForStart() : wordsFor(keys().at(index.row() - 1))).value(index.column());
    }

private:
    QStringList wordsForStart() const {
        return {KeyWording::clock(m_start, Seconds(0)), summaryOf(m_contents.meant.conditions, m_contents.air()),
                KeysPanel::tr("the start")};
    }

    QStringList wordsFor(const scenery::WeatherKey& key) const {
        return {key.time ? KeyWording::clock(m_start, *key.time) : KeyWording::cause(key),
                summaryOf(key.weather, m_contents.air()), KeyWording::length(key.length),
                excerptOf(key.id.name.toStdString())};
    }

    DocumentContents m_contents;
    LocalTime m_start;
};

KeysPanel::KeysPanel(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_model(new KeyListModel(this)), m_list(new QTreeView),
      m_explanation(hintLabel()) {
    m_list->setAccessibleName(tr("List of keys"));
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setSectionsMovable(false);
    for (const auto& [column, digits] :
         {std::pair(KeyListModel::When, 15), {KeyListModel::Weather, 14}, {KeyListModel::Length, 9}})
        m_list->setColumnWidth(column, fontMetrics().horizontalAdvance(QString(digits, u'0')));
    m_list->setColumnWidth(KeyListModel::Event, m_list->header()->minimumSectionSize());
    m_list->addActions((new KeyActions(session, playback, this))->forMenu());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_explanation->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_explanation->setAlignment(Qt::AlignTop);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(12, 6, 12, 8);
    rows->addWidget(m_list, 1);
    rows->addWidget(m_explanation);
    setFocusProxy(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &KeysPanel::followList);
    InSight::refresh(this, [this] { refresh(); }).after(&playback, &Playback::worldTimelineChanged);
    refresh();
}

void KeysPanel::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const LocalTime start = m_playback.worldTimeline().localStart();
    const scenery::WeatherKey* key = m_session.selectedKey();
    m_model->display(m_session.contents(), start);
    const int row = key ? static_cast<int>(key - m_model->keys().data()) + 1 : 0;
    m_list->selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_list->viewport()->update();
    m_explanation->setText(key ? KeyWording::explanation(start, *key)
                               : tr("A key is the weather that is reached at an hour. Add one, or double-click the "
                                    "timeline's Keys lane, and then shape it in the Weather panel."));
}

void KeysPanel::followList() {
    if (m_isRefreshing) return;
    const QModelIndexList rows = m_list->selectionModel()->selectedRows();
    if (rows.isEmpty()) {
        // Some weather is always being edited.
        refresh();
        return;
    }
    const int row = rows.front().row();
    m_session.selectKey(row == 0 ? std::nullopt : std::optional(m_model->keys().at(row - 1).id));
}

} // namespace welkin
