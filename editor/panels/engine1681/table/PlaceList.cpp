#include "editor/panels/engine1681/table/PlaceList.h"

#include "editor/shell/timeline/KindColour.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/Theme.h"
#include "model/base/Arithmetic.h"
#include "model/base/text/Encoding.h"
#include "model/engine1681/ambient/Forecast.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace welkin {
namespace {

constexpr int stripHeight = 14;
constexpr int slotWidth = 8;

class PlacePainter : public QStyledItemDelegate {
public:
    explicit PlacePainter(PlaceList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + stripHeight + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state & QStyle::State_Selected) painter->fillRect(option.rect, theme::selection);
        m_list->paintPlace(*painter, option.rect.adjusted(8, 6, -8, -6), index.row());
    }

private:
    const PlaceList* m_list;
};

} // namespace

PlaceList::PlaceList() {
    setModel(m_names);
    setEditTriggers(NoEditTriggers);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { emit currentRowChanged(currentRow()); });
    setAccessibleName(tr("Places"));
    setToolTip(tr("Each bar is a slot, from the present one on. Its height is the weather's strength."));
    setPlaceholder(*this, tr("This table has no place yet. Press + below to add one."));
    setUniformItemSizes(true);
    setItemDelegate(new PlacePainter(this));
}

void PlaceList::display(const ambient::WeatherTable* table) {
    m_table = table;
    const QSignalBlocker silent(this);
    QStringList names;
    for (const ambient::WeatherPlace& each : table->places) names << fromUtf8(each.name);
    if (names != m_names->stringList()) m_names->setStringList(names);
    viewport()->update();
}

void PlaceList::displayFrom(Instant now) {
    if (m_now == now) return;
    m_now = now;
    viewport()->update();
}

QString PlaceList::sharesOf(int row) const {
    QStringList parts;
    for (const auto& [kind, share] : ambient::Forecast(*m_table, m_table->places.at(row).name).shares())
        parts << tr("%1 %2%").arg(fromUtf8(kind), QString::number(qRound(share * 100)));
    return parts.join(u", ");
}

void PlaceList::paintPlace(QPainter& painter, QRect area, int row) const {
    const QString name =
        fontMetrics().elidedText(fromUtf8(m_table->places.at(row).name), Qt::ElideRight, area.width() / 2);
    painter.setPen(theme::text);
    painter.drawText(area, Qt::AlignTop | Qt::AlignLeft, name);
    painter.setPen(theme::dim);
    painter.drawText(area, Qt::AlignTop | Qt::AlignRight,
                     fontMetrics().elidedText(sharesOf(row), Qt::ElideRight,
                                              area.width() - fontMetrics().horizontalAdvance(name) - 12));
    const ambient::Forecast forecast(*m_table, m_table->places.at(row).name);
    const double first = std::floor(m_now.time_since_epoch() / m_table->slot);
    for (int slot = 0; slot < area.width() / slotWidth; ++slot) {
        const ambient::Weather weather = forecast.inSlot(first + slot);
        const int height = std::max(2, qRound(stripHeight * saturate(weather.intensity)));
        painter.fillRect(area.left() + slot * slotWidth, area.bottom() + 1 - height, slotWidth - 1, height,
                         colourOfKind(weather.kind));
    }
}

} // namespace welkin
