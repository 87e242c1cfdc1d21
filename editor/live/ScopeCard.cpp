#include "editor/live/ScopeCard.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Thumbnail.h"

#include <QPainter>

namespace welkin {
namespace {

constexpr int cardPadding = 5;

} // namespace

ScopeCard::ScopeCard(authority::ScopeId scope, RenderThread& renderThread) {
    const int inner = std::max(54, 3 * fontMetrics().lineSpacing() + 6);
    m_thumbnail = new Thumbnail(renderThread, {inner * 16 / 9, inner});
    m_thumbnail->setParent(this);
    m_thumbnail->move(cardPadding, cardPadding);
    m_thumbnail->setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedHeight(inner + 2 * cardPadding);
    setText(net::scopeTitle(scope));
    setToolTip(tr("Show this scope in the picture, and change it below."));
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
}

void ScopeCard::display(const ScopeText& text, Fraction progress, const Moment& picture) {
    m_thumbnail->setMoment(picture);
    // In steps that can be seen, since each repaint costs the whole window.
    progress = std::floor(progress * 50) / 50;
    if (text == m_text && progress == m_progress) return;
    m_text = text;
    m_progress = progress;
    setAccessibleDescription(QStringList{text.clock, text.weather, text.pace, text.watchers}.join(u", "));
    update();
}

void ScopeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::accent) : QPen(Qt::NoPen));
    painter.setBrush(isChecked() ? theme::selection : underMouse() ? theme::line : theme::raised);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

    const QRect area = rect().adjusted(m_thumbnail->geometry().right() + 10, cardPadding, -10, -cardPadding);
    const auto writeLine = [&](int index, const QString& left, const QString& right, QColor colour) {
        const QRect line(area.left(), area.top() + index * area.height() / 3, area.width(), area.height() / 3);
        const QFontMetrics metrics = painter.fontMetrics();
        const int room = line.width() - (right.isEmpty() ? 0 : metrics.horizontalAdvance(right) + 8);
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, metrics.elidedText(left, Qt::ElideRight, room));
        painter.setPen(index == 0 ? colour : theme::dim);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, right);
    };
    writeLine(1, m_text.weather, m_text.watchers, theme::text);
    writeLine(2, m_text.pace, {}, theme::dim);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    writeLine(0, text(), m_text.clock, theme::text);
    if (m_progress >= 1) return;
    const QRectF track(area.left(), height() - 4, area.width(), 2);
    painter.fillRect(track, theme::line);
    painter.fillRect(track.adjusted(0, 0, (m_progress - 1) * track.width(), 0), theme::accent);
}

} // namespace welkin
