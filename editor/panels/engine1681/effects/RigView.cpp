#include "editor/panels/engine1681/effects/RigView.h"

#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "editor/widgets/Accessible.h"
#include "editor/widgets/Theme.h"
#include "model/engine1681/pixel/SwayProp.h"

#include <QPainter>

namespace welkin {
namespace {

ambient::SwayProp propOf(const ambient::UserArt& art) {
    const ambient::Bitmap& sprite = *art.sprite.pixels;
    return {art.spriteSway, sprite.width, sprite.height, {.rowWidths = rowWidthsOf(sprite)}};
}

} // namespace

RigView::RigView(Session& session) : m_session(session) {
    setAccessibleName(tr("Sway rig"));
    setAccessibleRole(*this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&session.village(), &VillageSettings::changed, this, &RigView::refresh);
    QMetaObject::invokeMethod(this, &RigView::refresh, Qt::QueuedConnection);
}

void RigView::refresh() {
    const ambient::UserArt& art = m_session.village().art().art;
    setVisible(art.sprite.pixels != nullptr);
    if (!art.sprite.pixels) return;
    const ambient::SwayProp prop = propOf(art);
    setAccessibleDescription(prop.active()
                                 ? tr("%n strip(s) move.", nullptr, static_cast<int>(prop.rig().strips.size()))
                                 : tr("Nothing moves in this mode."));
    update();
}

void RigView::paintEvent(QPaintEvent* /*event*/) {
    const ambient::UserArt& art = m_session.village().art().art;
    if (!art.sprite.pixels) return;
    const ambient::Bitmap& sprite = *art.sprite.pixels;
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    const QRect area = rect().adjusted(10, 10, -10, -14 - fontMetrics().height());
    const double fit =
        std::min(static_cast<double>(area.width()) / sprite.width, static_cast<double>(area.height()) / sprite.height);
    // A whole number of the screen's pixels for each of the sprite's.
    const double scale = devicePixelRatio();
    const double zoom = fit * scale >= 1 ? std::floor(fit * scale) / scale : fit;
    const QPointF corner =
        QPointF(((area.center() - QPointF(sprite.width, sprite.height) * zoom / 2) * scale).toPoint()) / scale;
    const auto placed = [&](const ambient::Rect& part) {
        return QRectF(corner + QPointF(part.x, part.y) * zoom, QSizeF(part.w, part.h) * zoom);
    };
    painter.drawImage(placed({0, 0, sprite.width, sprite.height}),
                      QImage(reinterpret_cast<const uchar*>(sprite.pixels.data()), sprite.width, sprite.height,
                             QImage::Format_ARGB32));
    const ambient::SwayProp prop = propOf(art);
    painter.setPen(QPen(theme::dim, 1, Qt::DashLine));
    for (const ambient::Rect& piece : prop.rig().pieces) painter.drawRect(placed(piece));
    painter.setPen(theme::amber);
    for (const ambient::SwayStrip& strip : prop.rig().strips) {
        QColor wash = theme::amber;
        wash.setAlphaF(static_cast<float>(std::clamp(0.3 * strip.weight, 0., 0.5)));
        painter.setBrush(wash);
        painter.drawRect(placed(strip.rect));
    }
    painter.setPen(theme::dim);
    painter.drawText(rect().adjusted(0, 0, 0, -6), Qt::AlignHCenter | Qt::AlignBottom, accessibleDescription());
}

} // namespace welkin
