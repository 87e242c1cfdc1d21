#include "editor/panels/open77/live/ScopePicture.h"

#include "editor/widgets/Theme.h"

#include <QPainter>

namespace welkin {
namespace {

/// It lies on a sky, so it is the same in both schemes.
const QColor captionColour(Qt::white);
const QColor badgeInk(Qt::black);
/// A picture that is this little behind a running clock still looks right.
constexpr std::chrono::minutes toleratedLag{25};

QColor fieldShade(int alpha) {
    QColor colour = theme::dark.field;
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

ScopePicture::ScopePicture(RenderThread& thread, QSize size)
    : Thumbnail(thread, size), m_pinned(theme::icon("pinned", badgeInk)), m_frozen(theme::icon("pause", badgeInk)),
      m_timed(theme::icon("clock", badgeInk)), m_watchers(theme::icon("watchers", captionColour)) {}

void ScopePicture::showSky(const Moment& moment) {
    const QString before = notice();
    m_sky = moment;
    setMoment(moment);
    if (notice() != before) update();
}

QString ScopePicture::notice() const {
    if (m_text.isLastKnown) return tr("last known");
    const std::optional<Moment>& shown = drawn();
    const bool isPresent = shown && shown->conditions == m_sky.conditions && shown->place == m_sky.place &&
                           std::chrono::abs(authority::shortWay({}, shown->time - m_sky.time)) <= toleratedLag &&
                           std::chrono::abs(shown->time - m_sky.time) < std::chrono::days(2);
    return isPresent ? QString() : tr("drawing…");
}

void ScopePicture::setCaption(const QString& title, const ScopeText& text, Fraction progress) {
    ScopeText gist = text;
    gist.pace.clear();
    if (title == m_title && gist == m_text && progress == m_progress) return;
    const bool marksChange = gist.isLastKnown != m_text.isLastKnown || gist.isPinned != m_text.isPinned ||
                             gist.isFrozen != m_text.isFrozen || gist.isTimed != m_text.isTimed;
    m_title = title;
    m_text = gist;
    m_progress = progress;
    if (m_showsCaption || marksChange) update();
}

void ScopePicture::setShowsCaption(bool shows) {
    if (shows == m_showsCaption) return;
    m_showsCaption = shows;
    update();
}

void ScopePicture::writeAtBothEnds(QPainter& painter, QRect line, const QString& left, QColor leftColour,
                                   const QString& right, QColor rightColour) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int room = line.width() - (right.isEmpty() ? 0 : metrics.horizontalAdvance(right) + 4);
    painter.setPen(leftColour);
    // From the left, which keeps the number of a bucket and the weather that is coming.
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, metrics.elidedText(left, Qt::ElideLeft, room));
    painter.setPen(rightColour);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, right);
}

void ScopePicture::paintEvent(QPaintEvent* event) {
    Thumbnail::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QString text = notice();
    if (!text.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(fieldShade(190));
        painter.drawRoundedRect(rect(), 5, 5);
        painter.setPen(m_text.isLastKnown ? theme::dark.amber : captionColour);
        painter.drawText(rect(), Qt::AlignCenter, fontMetrics().elidedText(text, Qt::ElideRight, width() - 6));
    }
    if (m_showsCaption) return paintCaption(painter);
    const int side = fontMetrics().height();
    QRect corner(4, height() - side - 4, width() - 8, side);
    paintBadges(painter, corner);
}

void ScopePicture::paintCaption(QPainter& painter) const {
    QLinearGradient scrim(0, 0, 0, height());
    scrim.setStops({{0, fieldShade(190)}, {0.4, fieldShade(20)}, {0.55, fieldShade(20)}, {1, fieldShade(210)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(scrim);
    painter.drawRoundedRect(rect(), 5, 5);

    QFont lettering = font();
    lettering.setPointSizeF(lettering.pointSizeF() * 0.85);
    painter.setFont(lettering);
    QRect line(5, 2, width() - 10, painter.fontMetrics().height());
    QRect bottom = line.translated(0, height() - line.height() - 5);
    paintBadges(painter, bottom);
    paintWatchers(painter, bottom);
    writeAtBothEnds(painter, bottom, m_text.weather, captionColour, {}, captionColour);
    lettering.setWeight(QFont::DemiBold);
    painter.setFont(lettering);
    writeAtBothEnds(painter, line, m_title, captionColour, m_text.clock, captionColour);
    if (m_progress < 1) painter.fillRect(QRectF(5, height() - 3, line.width() * m_progress, 2), theme::dark.accent);
}

void ScopePicture::paintBadges(QPainter& painter, QRect& line) const {
    for (const auto& [isOn, icon] :
         {std::pair(m_text.isPinned, &m_pinned), {m_text.isFrozen, &m_frozen}, {m_text.isTimed, &m_timed}}) {
        if (!isOn) continue;
        const QRect badge(line.right() + 1 - line.height(), line.top(), line.height(), line.height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(icon == &m_timed ? theme::dark.green : theme::dark.amber);
        painter.drawRoundedRect(badge, 4, 4);
        icon->paint(&painter, badge.adjusted(2, 2, -2, -2));
        line.setRight(badge.left() - 3);
    }
}

void ScopePicture::paintWatchers(QPainter& painter, QRect& line) const {
    if (m_text.watcherCount == 0) return;
    const QString count = QString::number(m_text.watcherCount);
    painter.setPen(captionColour);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, count);
    const int side = line.height() - 3;
    line.setWidth(line.width() - painter.fontMetrics().horizontalAdvance(count) - 1 - side);
    m_watchers.paint(&painter, QRect(line.right() + 1, line.top() + 2, side, side));
}

} // namespace welkin
