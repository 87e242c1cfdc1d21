#include "editor/panels/sky/weather/CloudRuler.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/weather/Field.h"
#include "model/weather/Names.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numeric>

namespace welkin {
namespace {

constexpr double scaleWidth = 44;
constexpr double thinnestBand = 18;
constexpr double edgeReach = 4;

Metres heightStep(Metres height) {
    return height < 500 ? 10 : height < 3000 ? 50 : 100;
}

Metres roundHeight(Metres height) {
    return std::round(height / heightStep(height)) * heightStep(height);
}

} // namespace

CloudRuler::CloudRuler() : DragWidget(tr("Cloud layers")) {
    setMinimumHeight(sizeHint().height());
    setToolTip(plainTip(
        tr("Drag a band, its base or its top. Double-click the sky to add a layer.\n"
           "Up and Down move a layer; with Shift, its top; with Alt, its base. Left and Right pick another.")));
}

void CloudRuler::display(const Conditions& conditions, std::size_t selected) {
    if (isDragging()) return;
    const bool same =
        m_layers == conditions.clouds && m_fogThickness == conditions.groundFog.thickness && m_selected == selected;
    m_layers = conditions.clouds;
    m_fogThickness = conditions.groundFog.thickness;
    m_selected = selected;
    const bool tall = std::ranges::any_of(m_layers, [](const CloudLayer& layer) { return layer.top >= 12000; });
    m_ceiling = tall ? topRange(0).high : 12000;
    if (!same) update();
    announce();
}

void CloudRuler::announce() {
    if (m_layers.empty()) return setAccessibleValue(*this, tr("A clear sky"));
    const CloudLayer& layer = m_layers[m_selected];
    setAccessibleValue(
        *this, tr("%1, from %2 to %3 m").arg(genusName(layer.genus)).arg(qRound(layer.base)).arg(qRound(layer.top)));
}

QRectF CloudRuler::plot() const {
    return QRectF(rect()).adjusted(scaleWidth, 10, -4, -12);
}

// The scale is a square root: low cloud needs finer handling than high.
double CloudRuler::yOf(Metres height) const {
    return plot().bottom() - plot().height() * std::sqrt(height / m_ceiling);
}

Metres CloudRuler::heightAt(double y) const {
    return static_cast<Metres>(m_ceiling * std::pow(std::clamp((plot().bottom() - y) / plot().height(), 0., 1.02), 2));
}

std::vector<std::size_t> CloudRuler::lanes() const {
    std::vector<std::size_t> order(m_layers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](std::size_t index) { return m_layers[index].genus; });
    return order;
}

QRectF CloudRuler::bandOf(std::size_t index) const {
    const std::vector<std::size_t> order = lanes();
    const double laneWidth = plot().width() / static_cast<double>(std::max<std::size_t>(order.size(), 2));
    const double left =
        plot().left() + laneWidth * static_cast<double>(std::ranges::find(order, index) - order.begin());
    const double bottom = yOf(m_layers[index].base);
    return {QPointF(left + 3, std::min(yOf(m_layers[index].top), bottom - thinnestBand)),
            QPointF(left + laneWidth - 3, bottom)};
}

std::optional<CloudRuler::Grip> CloudRuler::gripAt(QPointF point) const {
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const QRectF band = bandOf(index);
        if (!band.adjusted(0, -edgeReach - 1, 0, edgeReach + 1).contains(point)) continue;
        return Grip{index, point.y() < band.top() + edgeReach      ? Part::Top
                           : point.y() > band.bottom() - edgeReach ? Part::Base
                                                                   : Part::Whole};
    }
    return std::nullopt;
}

bool CloudRuler::grab(QPointF point) {
    const auto grip = gripAt(point);
    if (!grip) return false;
    emit selected(grip->index);
    m_part = grip->part;
    m_grabbed = m_layers[grip->index];
    m_grabbedY = point.y();
    return true;
}

void CloudRuler::dragTo(QPointF point) {
    const Metres from = m_part == Part::Top ? m_grabbed.top : m_grabbed.base;
    const double travel = point.y() - m_grabbedY;
    // A click, or a drag that comes back, leaves an odd height unrounded.
    moveTo(m_grabbed, m_part, std::abs(travel) < 1.5 ? from : roundHeight(heightAt(yOf(from) + travel)));
}

void CloudRuler::moveTo(const CloudLayer& from, Part part, Metres height) {
    CloudLayer layer = from;
    if (part == Part::Top) layer.top = topRange(layer.base).clamp(height);
    if (part == Part::Base) layer.base = baseRange.clamp(std::min(height, layer.top - thinnestLayer));
    if (part == Part::Whole) layer = withBase(layer, height);
    if (sameLayer(layer, m_layers[m_selected])) return;
    m_layers[m_selected] = layer;
    update();
    emit edited(layer);
}

void CloudRuler::hover(QPointF point) {
    const auto grip = gripAt(point);
    setCursor(!grip ? Qt::ArrowCursor : grip->part == Part::Whole ? Qt::OpenHandCursor : Qt::SizeVerCursor);
}

void CloudRuler::mouseDoubleClickEvent(QMouseEvent* event) {
    if (gripAt(event->position()))
        mousePressEvent(event);
    else if (event->button() == Qt::LeftButton)
        emit additionAsked(roundHeight(heightAt(event->position().y())));
}

void CloudRuler::keyPressEvent(QKeyEvent* event) {
    if (m_layers.empty() || isDragging()) return DragWidget::keyPressEvent(event);
    const int key = event->key();
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit removalAsked();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const std::vector<std::size_t> order = lanes();
        const std::size_t lane = std::ranges::find(order, m_selected) - order.begin();
        emit selected(order[(lane + (key == Qt::Key_Right ? 1 : order.size() - 1)) % order.size()]);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const Part part = event->modifiers() & Qt::ShiftModifier ? Part::Top
                          : event->modifiers() & Qt::AltModifier ? Part::Base
                                                                 : Part::Whole;
        const CloudLayer layer = m_layers[m_selected];
        const Metres from = part == Part::Top ? layer.top : layer.base;
        moveTo(layer, part, roundHeight(from + (key == Qt::Key_Up ? heightStep(from) : -heightStep(from))));
    } else {
        DragWidget::keyPressEvent(event);
    }
}

void CloudRuler::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setClipPath(outline);
    QLinearGradient air(0, 0, 0, height());
    air.setStops({{0, QColor(0x13, 0x20, 0x3a)}, {0.6, QColor(0x24, 0x46, 0x70)}, {1, QColor(0x45, 0x6d, 0x94)}});
    painter.fillRect(rect(), air);
    painter.fillRect(QRectF(QPointF(0, yOf(m_fogThickness)), QPointF(width(), yOf(0))), QColor(255, 255, 255, 70));
    painter.fillRect(QRectF(QPointF(0, yOf(0)), QPointF(width(), height())), QColor(0x2c, 0x3d, 0x2b));
    paintScale(painter);
    for (std::size_t index = 0; index < m_layers.size(); ++index) paintBand(painter, index);
    if (m_layers.empty()) {
        painter.setPen(theme::dark.text);
        painter.drawText(plot(), Qt::AlignCenter | Qt::TextWordWrap, tr("A clear sky.\nDouble-click to add a layer."));
    }
}

void CloudRuler::paintScale(QPainter& painter) const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    for (const int height : {100, 500, 1000, 2000, 4000, 6000, 9000, 12000, 16000, 20000}) {
        if (static_cast<Metres>(height) > m_ceiling) break;
        const double y = std::round(yOf(static_cast<Metres>(height))) + 0.5;
        painter.setPen(QColor(255, 255, 255, 26));
        painter.drawLine(QPointF(scaleWidth, y), QPointF(width(), y));
        painter.setPen(QColor(255, 255, 255, 235));
        painter.drawText(QRectF(0, y - 8, scaleWidth - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                         height < 1000 ? tr("%1 m").arg(height) : tr("%1 km").arg(height / 1000));
    }
}

void CloudRuler::paintBand(QPainter& painter, std::size_t index) const {
    const CloudLayer& layer = m_layers[index];
    const QRectF band = bandOf(index);
    const bool isSelected = index == m_selected;
    const int alpha = qRound(150 + 100 * layer.coverage);
    QLinearGradient body(band.topLeft(), band.bottomLeft());
    body.setStops({{0, QColor(255, 255, 255, alpha)}, {1, QColor(196, 208, 224, alpha)}});
    painter.setBrush(body);
    painter.setPen(isSelected ? QPen(theme::dark.accent, 2) : QPen(Qt::NoPen));
    painter.drawRoundedRect(band, 6, 6);
    if (isSelected) {
        painter.setPen(QPen(theme::dark.accent, 5, Qt::SolidLine, Qt::RoundCap));
        for (const double y : {band.top(), band.bottom()})
            painter.drawLine(QPointF(band.center().x() - 9, y), QPointF(band.center().x() + 9, y));
    }
    const QFontMetrics metrics = painter.fontMetrics();
    QString label = metrics.elidedText(genusName(layer.genus), Qt::ElideRight, qRound(band.width()) - 4);
    if (band.height() > 2 * metrics.height() + 6)
        label += u'\n' + tr("%1/8").arg(QLocale().toString(layer.coverage * 8, 'g', 2));
    painter.setPen(theme::dark.field);
    painter.drawText(band, Qt::AlignCenter, label);
}

} // namespace welkin
