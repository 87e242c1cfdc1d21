#include "editor/panels/open77/live/ScopePicture.h"

#include "editor/widgets/Theme.h"

#include <QPainter>

namespace welkin {
namespace {

/// It lies on a sky, so it is the same in both schemes.
const QColor captionColour(Qt::white);
/// A picture that is this little behind a running clock still looks right.
constexpr std::chrono::minutes toleratedLag{25};

QColor fieldShade(int alpha) {
    QColor colour = theme::dark.field;
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

ScopePicture::ScopePicture(RenderThread& thread, QSize size)
    : Thumbnail(thread, size), m_pinned(theme::icon("pinned", captionColour)),
      m_frozen(theme::icon("pause", captionColour)), m_watchers(theme::icon("watchers", captionColour)) {}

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
    const bool noticeChanges = gist.isLastKnown != m_text.isLastKnown;
    m_title = title;
    m_text = gist;
    m_progress = progress;
    if (m_showsCaption || noticeChanges) update();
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
    if (m_showsCaption) paintCaption(painter);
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
    paintMarks(painter, bottom);
    writeAtBothEnds(painter, bottom, m_text.weather, captionColour, {}, captionColour);
    lettering.setWeight(QFont::DemiBold);
    painter.setFont(lettering);
    writeAtBothEnds(painter, line, m_title, captionColour, m_text.clock, captionColour);
    if (m_progress < 1) painter.fillRect(QRectF(5, height() - 3, line.width() * m_progress, 2), theme::dark.accent);
}

void ScopePicture::paintMarks(QPainter& painter, QRect& line) const {
    const auto take = [&](int width) {
        line.setWidth(line.width() - width);
        return QRect(line.right() + 1, line.top(), width, line.height());
    };
    const int side = line.height() - 3;
    const auto mark = [&](const QIcon& icon) {
        icon.paint(&painter, QRect(take(side).topLeft() + QPoint(0, 2), QSize(side, side)));
    };
    if (m_text.watcherCount > 0) {
        const QString count = QString::number(m_text.watcherCount);
        painter.setPen(captionColour);
        painter.drawText(take(painter.fontMetrics().horizontalAdvance(count) + 1), Qt::AlignCenter, count);
        mark(m_watchers);
    }
    if (m_text.isPinned) mark(m_pinned);
    if (m_text.isFrozen) mark(m_frozen);
}

} // namespace welkin
