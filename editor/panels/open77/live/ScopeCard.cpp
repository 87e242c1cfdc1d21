#include "editor/panels/open77/live/ScopeCard.h"

#include "editor/panels/open77/live/ScopePicture.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QPainter>

#include <cmath>

namespace welkin {
namespace {

constexpr int cardRim = 2;

} // namespace

ScopeCard::ScopeCard(const QString& title, RenderThread& renderThread, QWidget* parent)
    : QAbstractButton(parent),
      m_picture(new ScopePicture(renderThread, tileSize(fontMetrics()) - QSize(2 * cardRim, 2 * cardRim))) {
    m_picture->setParent(this);
    m_picture->move(cardRim, cardRim);
    m_picture->setAttribute(Qt::WA_TransparentForMouseEvents);
    setText(menuText(title));
    setCheckable(true);
    setAutoExclusive(true);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
}

QSize ScopeCard::tileSize(const QFontMetrics& metrics) {
    const int inner = std::max(63, 3 * metrics.lineSpacing() + 10);
    return {inner * 16 / 9 + 2 * cardRim, inner + 2 * cardRim};
}

void ScopeCard::display(const QString& title, const ScopeText& text, Fraction progress) {
    // In steps that can be seen, since each repaint costs the whole window.
    progress = std::floor(progress * 50) / 50;
    if (title == m_title && text == m_text && progress == m_progress) return;
    m_title = title;
    setText(menuText(title));
    m_text = text;
    m_progress = progress;
    setAccessibleDescription(text.whole({}));
    setToolTip(plainTip(text.whole(title)));
    m_picture->setCaption(title, text, progress);
    if (!isTile()) update();
}

void ScopeCard::setPicture(const Moment& moment) {
    m_picture->showSky(moment);
}

bool ScopeCard::isTile() const {
    return width() <= tileSize(fontMetrics()).width();
}

void ScopeCard::resizeEvent(QResizeEvent* /*event*/) {
    m_picture->setShowsCaption(isTile());
}

void ScopeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QColor chosen = isTile() ? theme::accent : theme::selection;
    painter.setBrush(isChecked() ? chosen : underMouse() ? theme::line : theme::raised);
    painter.drawRoundedRect(rect(), 7, 7);
    if (!isTile()) paintWords(painter);
}

void ScopeCard::paintWords(QPainter& painter) const {
    const QRect area = rect().adjusted(m_picture->geometry().right() + 10, 6, -10, -6);
    const auto writeLine = [&](int index, const QString& left, const QString& right, QColor colour) {
        const QRect line(area.left(), area.top() + index * area.height() / 3, area.width(), area.height() / 3);
        ScopePicture::writeAtBothEnds(painter, line, left, colour, right, index == 0 ? colour : theme::dim);
    };
    const QColor colour = m_text.isLastKnown ? theme::dim : theme::text;
    writeLine(1, m_text.weather, m_text.watchers, colour);
    writeLine(2, m_text.pace, {}, theme::dim);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    writeLine(0, m_title, m_text.clock, colour);
    if (m_progress >= 1) return;
    const QRectF track(area.left(), height() - 5, area.width(), 2);
    painter.fillRect(track, theme::line);
    painter.fillRect(track.adjusted(0, 0, (m_progress - 1) * track.width(), 0), theme::accent);
}

} // namespace welkin
