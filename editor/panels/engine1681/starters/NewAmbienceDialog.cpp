#include "editor/panels/engine1681/starters/NewAmbienceDialog.h"

#include "editor/shell/timeline/KindColour.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/Arithmetic.h"
#include "model/engine1681/ambient/Forecast.h"
#include "model/engine1681/ambient/Starters.h"
#include "model/engine1681/objects/DayEdit.h"
#include "model/engine1681/objects/TableEdit.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace welkin {
namespace {

constexpr int starterPictureHeight = 30;
constexpr int starterMargin = 10;
constexpr int aboutRole = Qt::UserRole;

/// A name, a sentence and a picture.
class StarterPainter : public QStyledItemDelegate {
public:
    using Picture = std::function<void(QPainter&, QRectF, std::size_t row)>;

    StarterPainter(QListWidget* list, Picture picture) : QStyledItemDelegate(list), m_picture(std::move(picture)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {option.fontMetrics.horizontalAdvance(index.data(aboutRole).toString()) + 2 * starterMargin,
                2 * option.fontMetrics.lineSpacing() + starterPictureHeight + 3 * starterMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, theme::selection);
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme::accent);
        }
        const QRect area = option.rect.adjusted(starterMargin, starterMargin, -starterMargin, -starterMargin);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(theme::text);
        painter->drawText(area, index.data().toString());
        painter->setFont(option.font);
        painter->setPen(theme::dim);
        painter->drawText(area.adjusted(0, option.fontMetrics.lineSpacing() + 2, 0, 0),
                          index.data(aboutRole).toString());
        painter->setRenderHint(QPainter::Antialiasing);
        m_picture(*painter, area.adjusted(0, area.height() - starterPictureHeight, 0, 0), index.row());
        painter->restore();
    }

private:
    Picture m_picture;
};

/// From midnight to midnight.
void paintStarterDay(QPainter& painter, QRectF area, const ambient::DayClockOptions& options) {
    constexpr Rgb daySky = 0xA8D4F0;
    constexpr int stops = 96;
    constexpr double emphasis = 1.5; ///< A thin strip needs more than a whole screen does.
    const ambient::DayClock clock(options);
    QLinearGradient colours(area.topLeft(), area.topRight());
    for (int stop = 0; stop <= stops; ++stop) {
        const double phase = static_cast<double>(stop) / stops;
        const ambient::DayState day = clock.atPhase(phase);
        const double strength = saturate(std::sqrt(day.alpha) * (emphasis - day.alpha / 2));
        colours.setColorAt(phase, QColor(static_cast<QRgb>(mixRgb(daySky, day.color, strength))));
    }
    painter.setPen(theme::line);
    painter.setBrush(colours);
    painter.drawRoundedRect(area, 4, 4);
}

/// Each place with the shares of its kinds.
void paintStarterClimate(QPainter& painter, QRectF area, const ambient::WeatherTable& table) {
    constexpr double barHeight = 8;
    const double width = (area.width() + starterMargin) / static_cast<double>(table.places.size());
    for (QRectF column(area.topLeft(), QSizeF(width - starterMargin, area.height()));
         const ambient::WeatherPlace& place : table.places) {
        painter.drawText(column, fromUtf8(place.name));
        double left = column.left();
        const ambient::Forecast forecast(table, place.name);
        for (const auto& [kind, share] : forecast.shares()) {
            painter.fillRect(QRectF(left, column.bottom() - barHeight, share * column.width() - 1, barHeight),
                             colourOfKind(kind));
            left += share * column.width();
        }
        column.translate(width, 0);
    }
}

template <typename Value>
QListWidget* starterList(const QString& name, const std::vector<ambient::Starter<Value>>& starters,
                         void (*paint)(QPainter&, QRectF, const Value&)) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setItemDelegate(new StarterPainter(
        list, [=](QPainter& painter, QRectF area, std::size_t row) { paint(painter, area, starters.at(row).value); }));
    for (const ambient::Starter<Value>& each : starters) {
        auto* item = new QListWidgetItem(each.name, list);
        item->setData(aboutRole, each.about);
        item->setData(Qt::AccessibleDescriptionRole, each.about);
    }
    list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setCurrentRow(0);
    return list;
}

} // namespace

NewAmbienceDialog::NewAmbienceDialog(const QString& formatName, QWidget* parent)
    : QDialog(parent), m_days(starterList(tr("Day"), ambient::starterDays(), paintStarterDay)),
      m_climates(starterList(tr("Climate"), ambient::starterClimates(), paintStarterClimate)) {
    setWindowTitle(tr("New: %1").arg(formatName));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(12);
    for (QListWidget* list : {m_days, m_climates}) {
        auto* group = new Group(list->accessibleName());
        group->add(list);
        columns->addWidget(group, 1);
        connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = primaryButton(tr("Create"));
    buttons->addButton(create, QDialogButtonBox::AcceptRole);
    create->setDefault(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(hintLabel(tr("Pick a day and a climate to start from. Every value can be changed later.")), 1);
    foot->addWidget(buttons);
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(columns, 1);
    rows->addLayout(foot);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Literal NewAmbienceDialog::objects() const {
    return Literal::object(
        {ambient::writtenClock(ambient::starterDays().at(m_days->currentRow()).value).named("dayClock"),
         ambient::writtenTable(ambient::starterClimates().at(m_climates->currentRow()).value).named("weatherTable")});
}

} // namespace welkin
