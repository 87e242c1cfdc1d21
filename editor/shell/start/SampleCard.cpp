#include "editor/shell/start/SampleCard.h"

#include "editor/widgets/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace welkin {
namespace {

constexpr int cardPadding = 13;

int pictureHeightOfCard(int width) {
    return width * 9 / 16;
}

} // namespace

SampleCard::SampleCard(const Sample& sample) : m_sample(sample), m_picture(":/start/" + sample.name + ".jpg") {
    setText(tr("%1 sample").arg(sample.engine));
    setAccessibleDescription(sample.summary);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int SampleCard::heightForWidth(int width) const {
    const QRect words =
        fontMetrics().boundingRect(0, 0, width - 2 * cardPadding, 0, Qt::TextWordWrap, m_sample.summary);
    return pictureHeightOfCard(width) + 2 * cardPadding + fontMetrics().height() + 4 + words.height();
}

void SampleCard::paintEvent(QPaintEvent* /*event*/) {
    const QSize room(width(), pictureHeightOfCard(width()));
    if (m_scaled.size() != room * devicePixelRatioF()) {
        m_scaled = m_picture.scaled(room * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_scaled.setDevicePixelRatio(devicePixelRatioF());
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);
    painter.fillPath(outline, theme::field);
    painter.setClipPath(outline);
    painter.drawImage(0, 0, m_scaled);
    painter.setClipping(false);
    painter.strokePath(outline, QPen(underMouse() ? theme::accent : theme::line, underMouse() ? 2 : 1.2));

    const QRect words = rect().adjusted(cardPadding, room.height() + cardPadding, -cardPadding, 0);
    painter.setPen(theme::dim);
    painter.drawText(words, Qt::AlignRight, m_sample.name);
    painter.drawText(words.translated(0, fontMetrics().height() + 4), Qt::TextWordWrap, m_sample.summary);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(theme::text);
    painter.drawText(words, Qt::AlignLeft, m_sample.engine);
}

void SampleCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return click();
    QAbstractButton::keyPressEvent(event);
}

} // namespace welkin
