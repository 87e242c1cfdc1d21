#include "editor/presets/PresetList.h"

#include "editor/widgets/Plain.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Thumbnail.h"
#include "model/document/MomentOf.h"
#include "model/presets/Costs.h"
#include "model/text/Encoding.h"

#include <QPainter>

namespace welkin {
namespace {

constexpr QSize pictureSize(96, 54);
constexpr int padding = 4;

/// A summer afternoon, so that the cards differ in nothing but their weather.
Moment cardMomentOf(const Conditions& look) {
    using namespace std::chrono;
    return momentOf({}, look, sys_days(2000y / June / 21) + 14h);
}

} // namespace

class PresetList::Card : public QWidget {
public:
    explicit Card(RenderThread& renderThread) : m_picture(new Thumbnail(renderThread, pictureSize)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        m_picture->setParent(this);
        m_picture->move(padding, padding);
    }

    void display(const authority::Preset& preset, const Conditions& look, double share) {
        m_picture->setMoment(cardMomentOf(look));
        m_preset = preset;
        m_share = share;
        update();
    }

    QString shareText() const {
        return PresetList::tr("%1% of the time").arg(locale().toString(m_share * 100, 'f', 1));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect area = rect().adjusted(pictureSize.width() + 3 * padding, padding + 2, -2 * padding, -padding - 3);
        const QRect bar(area.left(), area.bottom() - 2, area.width(), 3);
        painter.fillRect(bar, theme::raised);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * m_share, bar.height())), theme::accent);
        painter.setPen(theme::dim);
        painter.drawText(area, Qt::AlignRight, shareText());
        painter.drawText(area.adjusted(0, fontMetrics().lineSpacing() + 3, 0, 0),
                         fontMetrics().elidedText(figuresOf(m_preset), Qt::ElideRight, area.width()));
        const int room = area.width() - fontMetrics().horizontalAdvance(shareText()) - 2 * padding;
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(theme::text);
        painter.drawText(area, painter.fontMetrics().elidedText(fromUtf8(m_preset.name), Qt::ElideRight, room));
    }

private:
    Thumbnail* m_picture;
    authority::Preset m_preset;
    double m_share = 0;
};

PresetList::PresetList(RenderThread& renderThread) : m_renderThread(renderThread) {
    setAccessibleName(tr("Presets"));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
}

void PresetList::display(const Project& project) {
    const std::vector<authority::Preset>& presets = project.authority.presets;
    const std::vector<double> shares = authority::timeShares(project.authority);
    const QSignalBlocker silent(this);
    while (count() > std::ssize(presets)) delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(presets); ++row) {
        if (row == count()) {
            auto* added = new QListWidgetItem(this);
            added->setSizeHint({0, pictureSize.height() + 2 * padding});
            setItemWidget(added, new Card(m_renderThread));
        }
        const authority::Preset& preset = presets[row];
        auto* card = static_cast<Card*>(itemWidget(item(row)));
        card->display(preset, project.looks.at(preset.name), shares[row]);
        item(row)->setData(Qt::AccessibleTextRole, fromUtf8(preset.name) + ", " + card->shareText());
        item(row)->setToolTip(plainTip(tr("A draw leaves out the present weather, and presets differ in length, so the "
                                          "share of time is not that of the weights.")));
    }
    setCurrentRow(project.shownPreset ? static_cast<int>(*project.shownPreset) : -1);
}

QString PresetList::figuresOf(const authority::Preset& preset) {
    const auto number = [](double value) { return QLocale().toString(std::round(value * 10) / 10, 'g', 10); };
    return tr("Weight %1 · %2–%3 min · %4 s")
        .arg(number(preset.weight), number(preset.shortest.count() / 60), number(preset.longest.count() / 60),
             number(preset.transition.count()));
}

} // namespace welkin
