#include "editor/panels/looks/LookTile.h"

#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Thumbnail.h"
#include "model/base/text/Encoding.h"
#include "model/looks/BuiltInLooks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace welkin {
namespace {

/// Tiles touch each other, so that the pointer is always on one. The gap lies inside them.
constexpr int tileMargin = 4;
constexpr int tileRadius = 5;
constexpr int tileMenuSide = 18;

QSize pictureSizeInTile(int tileWidth) {
    const int width = std::max(tileWidth - 2 * tileMargin, 16);
    return {width, width * 9 / 16};
}

} // namespace

LookTile::LookTile(Look look, Kind kind, RenderThread& thread, QWidget* parent)
    : QAbstractButton(parent), m_look(std::move(look)), m_kind(kind) {
    setAccessibleName(m_look.title);
    setAccessibleDescription(m_look.description);
    const bool isDescribed = !m_look.description.isEmpty();
    setToolTip(plainTip(isDescribed ? m_look.description : m_look.title + u'\n' + fromUtf8(looks::skyTextOf(m_look))));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    if (m_look.path.isEmpty() || isBroken()) return;
    m_drawn = new Thumbnail(thread);
    m_drawn->setParent(this);
    m_drawn->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_drawn->setMoment(m_look.moment);
}

void LookTile::setInUse(bool isInUse) {
    if (m_isInUse == isInUse) return;
    m_isInUse = isInUse;
    update();
}

int LookTile::heightForWidth(int width) const {
    const QSize picture = pictureSizeInTile(width);
    // The user's names can be of any length, and are cut short instead.
    const bool wraps = m_look.path.isEmpty() && fontMetrics().horizontalAdvance(m_look.title) > picture.width();
    return picture.height() + 3 * tileMargin + (wraps ? 2 : 1) * fontMetrics().lineSpacing();
}

QRect LookTile::pictureArea() const {
    return {QPoint(tileMargin, tileMargin), pictureSizeInTile(width())};
}

QRect LookTile::menuArea() const {
    if (m_look.path.isEmpty()) return {};
    return {pictureArea().right() + 1 - tileMenuSide, pictureArea().bottom() + tileMargin, tileMenuSide, tileMenuSide};
}

void LookTile::paintPicture(QPainter& painter) {
    const QRect area = pictureArea();
    QPainterPath outline;
    outline.addRoundedRect(area, tileRadius, tileRadius);
    if (isBroken()) {
        painter.fillPath(outline, theme::field);
        theme::iconOf(Severity::Warning).paint(&painter, QRect(area.center() - QPoint(11, 11), QSize(24, 24)));
        return;
    }
    const qreal scale = devicePixelRatio();
    if (const QSize pixels = area.size() * scale; m_shipped.size() != pixels)
        m_shipped =
            QImage(":/" + looks::picturePathOf(m_look)).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QBrush brush(m_shipped);
    brush.setTransform(QTransform::fromTranslate(area.x(), area.y()).scale(1 / scale, 1 / scale));
    painter.fillPath(outline, brush);
}

void LookTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isEnabled()) painter.setOpacity(0.4);
    if (m_isInUse || underMouse()) {
        painter.setPen(m_isInUse ? QPen(theme::accent, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(m_isInUse ? theme::selection : theme::line);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), tileRadius + 3, tileRadius + 3);
    }
    if (!m_drawn) paintPicture(painter);

    const QRect picture = pictureArea();
    const QRect caption(picture.left(), picture.bottom() + tileMargin, picture.width(), height());
    painter.setPen(theme::text);
    if (m_look.path.isEmpty()) return painter.drawText(caption, Qt::AlignHCenter | Qt::TextWordWrap, m_look.title);
    const QString name = fontMetrics().elidedText(m_look.title, Qt::ElideRight, picture.width() - tileMenuSide - 2);
    painter.drawText(caption.adjusted(2, 0, 0, 0), Qt::AlignLeft, name);
    theme::icon("more", theme::dim).paint(&painter, menuArea().adjusted(1, 1, -1, -1));
}

void LookTile::resizeEvent(QResizeEvent* /*event*/) {
    if (!m_drawn) return;
    m_drawn->setFixedSize(pictureArea().size());
    m_drawn->move(pictureArea().topLeft());
}

void LookTile::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && menuArea().contains(event->pos()))
        emit menuWanted(mapToGlobal(menuArea().bottomLeft()));
    else
        QAbstractButton::mousePressEvent(event);
}

void LookTile::contextMenuEvent(QContextMenuEvent* event) {
    emit menuWanted(event->globalPos());
}

} // namespace welkin
