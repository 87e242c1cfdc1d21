#include "editor/panels/open77/presets/PresetList.h"

#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/text/Encoding.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/Presets.h"
#include "model/viewing/timeline/ViewState.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace welkin {
namespace {

constexpr QSize pictureSize(96, 54);
constexpr int padding = 4;
constexpr int cardHeight = pictureSize.height() + 2 * padding;

/// A summer afternoon, so that the cards differ in nothing but their weather.
Moment cardMomentOf(const Conditions& look) {
    using namespace std::chrono;
    const Instant afternoon = sys_days(2000y / June / 21) + 14h;
    return *makeShot(WorldTimeline::at({}, {}), {.time = afternoon, .weather = look}).sky();
}

} // namespace

class PresetList::CardPainter : public QStyledItemDelegate {
public:
    explicit CardPainter(PresetList* list) : QStyledItemDelegate(list), m_cards(list->m_cards) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, cardHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Card& card = m_cards.at(index.row());
        const QFontMetrics& metrics = option.fontMetrics;
        if (option.state & QStyle::State_Selected) painter->fillRect(option.rect, theme::selection);
        const QRect area =
            option.rect.adjusted(pictureSize.width() + 3 * padding, padding + 2, -2 * padding, -padding - 3);
        const QRect bar(area.left(), area.bottom() - 2, area.width(), 3);
        painter->fillRect(bar, theme::raised);
        painter->fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * card.share, bar.height())), theme::accent);
        painter->setFont(option.font);
        painter->setPen(theme::dim);
        painter->drawText(area, Qt::AlignRight, card.shareText());
        painter->drawText(area.adjusted(0, metrics.lineSpacing() + 3, 0, 0),
                          metrics.elidedText(card.figures(), Qt::ElideRight, area.width()));
        const int room = area.width() - metrics.horizontalAdvance(card.shareText()) - 2 * padding;
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(theme::text);
        painter->drawText(area, painter->fontMetrics().elidedText(fromUtf8(card.preset.name), Qt::ElideRight, room));
    }

private:
    const std::vector<Card>& m_cards;
};

QString PresetList::Card::shareText() const {
    return PresetList::tr("%1% of the time").arg(QLocale().toString(share * 100, 'f', 1));
}

PresetList::PresetList(RenderThread& renderThread) : m_renderThread(renderThread) {
    setAccessibleName(tr("Presets"));
    setToolTip(plainTip(tr("Random weather never repeats itself, and presets differ in length, so the share of time "
                           "is not that of the weights.")));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setItemDelegate(new CardPainter(this));
}

void PresetList::display(const DocumentContents& contents) {
    const std::vector<authority::Preset>& presets = presets::configOf(contents).presets;
    const std::vector<double> shares = authority::timeShares(presets::configOf(contents));
    const QSignalBlocker silent(this);
    while (count() > std::ssize(presets)) delete takeItem(count() - 1);
    m_cards.clear();
    m_cards.reserve(presets.size());
    for (const authority::Preset& preset : presets)
        m_cards.push_back({preset, presets::looksOf(contents).at(preset.name), shares[m_cards.size()]});
    addItems(QStringList(std::ssize(presets) - count()));
    for (int row = 0; row < count(); ++row)
        item(row)->setData(Qt::AccessibleTextRole, fromUtf8(presets[row].name) + ", " + m_cards[row].shareText());
    setCurrentRow(presets::shownPresetOf(contents) ? static_cast<int>(*presets::shownPresetOf(contents)) : -1);
    placePictures();
    viewport()->update();
}

void PresetList::updateGeometries() {
    QListWidget::updateGeometries();
    placePictures();
}

void PresetList::scrollContentsBy(int right, int down) {
    QListWidget::scrollContentsBy(right, down);
    placePictures();
}

void PresetList::placePictures() {
    // Some beyond the edges are kept, so that a short scroll back draws nothing anew.
    constexpr int spareRows = 16;
    const int first = verticalOffset() / cardHeight;
    const int end = std::min(count(), first + viewport()->height() / cardHeight + 2);
    std::erase_if(m_pictures, [&](const auto& each) {
        return each.first < first - spareRows || each.first >= std::min(count(), end + spareRows);
    });
    for (int row = first; row < end; ++row) {
        if (m_pictures.contains(row)) continue;
        std::unique_ptr<Thumbnail>& picture = m_pictures[row];
        picture = std::make_unique<Thumbnail>(m_renderThread, pictureSize);
        picture->setParent(viewport());
        picture->setAttribute(Qt::WA_TransparentForMouseEvents);
        picture->show();
    }
    for (const auto& [row, picture] : m_pictures) {
        picture->move(padding, row * cardHeight - verticalOffset() + padding);
        picture->setMoment(cardMomentOf(m_cards.at(row).look));
    }
}

QString PresetList::Card::figures() const {
    const auto number = [](double value) { return QLocale().toString(std::round(value * 10) / 10, 'g', 10); };
    return PresetList::tr("Weight %1 · %2–%3 min · %4 s")
        .arg(number(preset.weight), number(preset.shortest.count() / 60), number(preset.longest.count() / 60),
             number(preset.transition.count()));
}

} // namespace welkin
