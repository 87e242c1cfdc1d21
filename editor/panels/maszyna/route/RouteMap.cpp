#include "editor/panels/maszyna/route/RouteMap.h"

#include "editor/core/Background.h"
#include "editor/panels/maszyna/route/RouteWording.h"
#include "editor/widgets/Accessible.h"
#include "editor/widgets/Opacity.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/ground/Curve.h"
#include "model/ground/Ground.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <glm/geometric.hpp>

namespace welkin {
namespace {

constexpr double finestMapScale = 0.2; // metres a pixel
constexpr double coarsestMapScale = 20000;

void tracePath(HeightTrace& trace, const MapFrame& frame, const ground::Path& path) {
    constexpr double pixelsPerPiece = 6;
    constexpr double mostPieces = 200;
    const double hull = glm::distance(path.start, path.startControl) +
                        glm::distance(path.startControl, path.endControl) + glm::distance(path.endControl, path.end);
    const double pixels = hull / frame.metresPerPixel;
    HeightTrace::End from{frame.pixelOf(path.start), path.start.y};
    const double margin = pixels + pixelsPerPiece;
    if (!QRectF({}, frame.size).adjusted(-margin, -margin, margin, margin).contains(from.point)) return;
    const auto pieces = static_cast<int>(std::clamp(std::ceil(pixels / pixelsPerPiece), 1., mostPieces));
    for (int piece = 1; piece <= pieces; ++piece) {
        const ground::Point place = ground::pointAt(path, static_cast<double>(piece) / pieces);
        const HeightTrace::End to{frame.pixelOf(place), place.y};
        trace.add(from, to);
        from = to;
    }
}

} // namespace

RouteMap::RouteMap() : DragWidget(tr("Map of the route")) {
    setAccessibleRole(*this, QAccessible::Canvas);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::CrossCursor);
    setToolTip(plainTip(tr("Click to put the camera there. Drag to move the map, and zoom with the wheel.\n"
                           "The arrow keys move it, + and - zoom, Home shows it all, and Enter goes to the cross.")));
}

void RouteMap::setRoute(std::shared_ptr<const ground::RouteSurvey> survey,
                        std::shared_ptr<const ground::Ground> ground) {
    if (!m_survey || !survey) {
        m_isFitted = true;
        m_relief = {};
    }
    m_survey = std::move(survey);
    m_ground = std::move(ground);
    m_tracedFor.reset();
    m_reliefFor.reset();
    if (m_isFitted) fit();
    update();
}

void RouteMap::display(const ground::WeatherLevels& levels, std::optional<Moment> moment) {
    m_levels = levels;
    m_moment = std::move(moment);
    if (m_survey) setAccessibleValue(*this, RouteWording::reach(m_survey->heights(), levels));
    update();
}

void RouteMap::fit() {
    if (!m_survey) return;
    ground::Bounds bounds;
    for (const ground::RailNetwork::Rail& rail : m_survey->network().rails())
        for (const double t : {0., 0.5, 1.}) bounds.include(ground::pointAt(rail.path, t));
    if (bounds.isEmpty()) bounds = m_ground->bounds();
    if (bounds.isEmpty()) bounds.include(ground::Point(0));
    constexpr double filledShare = 0.86;
    const glm::dvec3 extent = (bounds.high - bounds.low) / filledShare;
    setFrame({size(), (bounds.low + bounds.high) / 2.,
              std::max({extent.x / std::max(width(), 1), extent.z / std::max(height(), 1), finestMapScale})});
    m_isFitted = true;
}

void RouteMap::setFrame(const MapFrame& frame) {
    constexpr double farthest = 1e6;
    m_frame = frame;
    m_frame.middle = glm::clamp(frame.middle, -farthest, farthest);
    m_isFitted = false;
    update();
}

void RouteMap::moveBy(QPointF pixels) {
    setFrame({size(), m_frame.placeOf(QRectF(rect()).center() + pixels), m_frame.metresPerPixel});
}

void RouteMap::zoom(double notches, QPointF around) {
    MapFrame next = m_frame;
    next.metresPerPixel = std::clamp(next.metresPerPixel * std::pow(0.75, notches), finestMapScale, coarsestMapScale);
    next.middle += m_frame.placeOf(around) - next.placeOf(around);
    setFrame(next);
}

void RouteMap::pick(QPointF point) {
    constexpr double reach = 10;
    emit picked(m_frame.placeOf(point), reach * m_frame.metresPerPixel);
}

bool RouteMap::grab(QPointF point) {
    m_grabbed = point;
    m_hasPanned = false;
    m_showsCross = false;
    return m_survey != nullptr;
}

void RouteMap::dragTo(QPointF point) {
    m_hasPanned = m_hasPanned || (point - m_grabbed).manhattanLength() >= QApplication::startDragDistance();
    if (m_hasPanned) moveBy(std::exchange(m_grabbed, point) - point);
}

void RouteMap::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isDragging() && !m_hasPanned) pick(m_grabbed);
    DragWidget::mouseReleaseEvent(event);
}

void RouteMap::wheelEvent(QWheelEvent* event) {
    zoom(static_cast<double>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep}, event->position());
}

void RouteMap::keyPressEvent(QKeyEvent* event) {
    if (!m_survey || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return DragWidget::keyPressEvent(event);
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 48 : 8;
    const QPointF cross = QRectF(rect()).center();
    switch (event->key()) {
    case Qt::Key_Left: moveBy({-step, 0}); break;
    case Qt::Key_Right: moveBy({step, 0}); break;
    case Qt::Key_Up: moveBy({0, -step}); break;
    case Qt::Key_Down: moveBy({0, step}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(1, cross); break;
    case Qt::Key_Minus: zoom(-1, cross); break;
    case Qt::Key_Home: fit(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: pick(cross); break;
    default: return DragWidget::keyPressEvent(event);
    }
    m_showsCross = true;
    update();
}

void RouteMap::resizeEvent(QResizeEvent* /*event*/) {
    m_frame.size = size();
    if (m_isFitted) fit();
}

void RouteMap::traceTracks() {
    using enum ground::TrackKind;
    for (const auto& [kind, lineWidth] : {std::pair(Rail, 2.6), {Road, 1.1}, {River, 2.}})
        m_traces[kind] = HeightTrace(size(), devicePixelRatioF(), lineWidth);
    for (const ground::Track& track : m_survey->route().tracks)
        for (const ground::Path& path : track.paths) tracePath(m_traces[track.kind], m_frame, path);
    m_tracedFor = m_frame;
}

void RouteMap::requestRelief() {
    const ReliefKey wanted(m_frame, m_ground.get(), m_ground->state() == ground::Ground::State::Ready);
    if (m_isMakingRelief || m_reliefFor == wanted) return;
    m_isMakingRelief = true;
    m_reliefFor = wanted;
    inBackground(
        this, [ground = m_ground, frame = m_frame] { return Relief(*ground, frame); },
        [this](const Result<Relief>& relief) {
            m_isMakingRelief = false;
            // Another route may have come meanwhile.
            if (relief && m_reliefFor) m_relief = *relief;
            update();
        });
}

void RouteMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    if (m_survey) {
        if (m_tracedFor != m_frame) traceTracks();
        requestRelief();
        m_relief.paint(painter, m_frame, m_levels);
        painter.drawImage(0, 0, m_traces[ground::TrackKind::River].coloured(QColor(70, 150, 170, 130)));
        painter.drawImage(0, 0, m_traces[ground::TrackKind::Road].coloured(withOpacity(theme::dim, 0.5F)));
        painter.drawImage(0, 0, m_traces[ground::TrackKind::Rail].coloured(m_levels));
        painter.setRenderHint(QPainter::Antialiasing);
        paintScale(painter);
        if (m_moment) paintCamera(painter);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_showsCross && hasFocus()) {
        const QPointF cross = QRectF(rect()).center();
        painter.setPen(QPen(theme::text, 1.4));
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(cross + 4 * arm, cross + 11 * arm);
    }
    QPainterPath corners;
    corners.addRect(rect());
    corners.addRoundedRect(rect(), 6, 6);
    painter.fillPath(corners, theme::window);
}

void RouteMap::paintCamera(QPainter& painter) const {
    constexpr double coneLength = 38;
    if (const std::optional<SightTargets>& targets = m_moment->view.targets) {
        painter.setPen(QPen(theme::field, 1.2));
        painter.setBrush(theme::red);
        painter.drawEllipse(m_frame.pixelOf(targets->signal), 3.6, 3.6);
    }
    const Camera& camera = m_moment->camera;
    const QPointF eye = m_frame.pixelOf(camera.position);
    if (!QRectF(rect()).adjusted(-coneLength, -coneLength, coneLength, coneLength).contains(eye)) return;
    // A picture is about half as wide again as it is high.
    const double spread = std::clamp(1.5 * camera.fieldOfView, 8., 150.);
    QPainterPath cone(eye);
    cone.arcTo({eye - QPointF(coneLength, coneLength), eye + QPointF(coneLength, coneLength)},
               90 - camera.azimuth - spread / 2, spread);
    QRadialGradient glow(eye, coneLength);
    glow.setStops({{0, withOpacity(theme::text, 0.6F)}, {1, withOpacity(theme::text, 0)}});
    painter.fillPath(cone, glow);
    painter.setPen(QPen(theme::field, 1.5));
    painter.setBrush(theme::text);
    painter.drawEllipse(eye, 4.5, 4.5);
}

void RouteMap::paintScale(QPainter& painter) const {
    constexpr int inset = 9;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const double metres = roundStepFrom(32 * m_frame.metresPerPixel);
    const QPointF left(inset + 0.5, height() - inset - 0.5);
    const QPointF right = left + QPointF(std::round(metres / m_frame.metresPerPixel), 0);
    painter.setPen(theme::text);
    painter.drawPolyline(QPolygonF({left - QPointF(0, 4), left, right, right - QPointF(0, 4)}));
    painter.drawText(right + QPointF(6, 1), RouteWording::distance(metres));

    int x = width() - inset;
    for (const auto& [air, name] : {std::pair(ground::Air::Cloud, tr("cloud")),
                                    {ground::Air::Fog, tr("fog")},
                                    {ground::Air::Clear, tr("clear")}}) {
        x -= painter.fontMetrics().horizontalAdvance(name);
        painter.setPen(theme::text);
        painter.drawText(QPointF(x, left.y() + 1), name);
        painter.setPen(QPen(trackColourIn(air), 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(x - 14, left.y() - 3), QPointF(x - 6, left.y() - 3));
        x -= 24;
    }
}

} // namespace welkin
