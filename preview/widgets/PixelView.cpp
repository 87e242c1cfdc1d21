#include "preview/widgets/PixelView.h"

#include "preview/pixel/Layout.h"
#include "preview/pixel/PixelRenderer.h"
#include "preview/widgets/PictureSurface.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace welkin {

/// The view's half on the render thread.
class PixelView::Client final : public RenderClient {
public:
    explicit Client(PixelView* view) : m_view(view) {}

    void request(const ambient::PixelMoment& moment, QSize size) {
        const std::lock_guard lock(m_mutex);
        m_newest = {moment, size};
    }

    void disconnect() {
        const std::lock_guard lock(m_mutex);
        m_view = nullptr;
    }

    RenderPriority priority() const override { return RenderPriority::Preview; }

    bool work(RenderDevice& /*device*/, const Interrupt& /*interrupt*/) override {
        std::unique_lock lock(m_mutex);
        const auto [moment, size] = m_newest;
        lock.unlock();
        tell([picture = m_renderer.render(moment, size)](PixelView& view) { view.receive(picture); });
        return false;
    }

    void fail(const QString& reason) override {
        tell([reason](PixelView& view) { view.receiveFailure(reason); });
    }

private:
    void tell(const std::function<void(PixelView&)>& news) {
        const std::lock_guard lock(m_mutex);
        if (m_view)
            QMetaObject::invokeMethod(
                m_view, [news, view = m_view] { news(*view); }, Qt::QueuedConnection);
    }

    std::mutex m_mutex;
    PixelView* m_view;
    std::pair<ambient::PixelMoment, QSize> m_newest;
    PixelRenderer m_renderer;
};

PixelView::PixelView(RenderThread& thread) : m_thread(thread) {
    setAccessibleName(tr("Pixel preview"));
    setAccessibleDescription(tr("The arrow keys, or W, A, S and D, walk the hero."));
    setFocusPolicy(Qt::StrongFocus);
    (new QVBoxLayout(this))->setContentsMargins({});
    m_ticker.setInterval(std::chrono::milliseconds(30));
    connect(&m_ticker, &QTimer::timeout, this, &PixelView::tick);
}

PixelView::~PixelView() {
    if (!m_client) return;
    m_client->disconnect();
    m_thread.retire(std::move(m_client));
}

void PixelView::setMoment(const ambient::PixelMoment& moment) {
    const auto own = std::tuple(m_moment.time, m_moment.hero, m_moment.camera);
    const bool isSameMap = moment.art.backdrop.name == m_moment.art.backdrop.name;
    m_moment = moment;
    std::tie(m_moment.time, m_moment.hero, m_moment.camera) = own;
    if (!isSameMap) m_moment.camera = {};
}

village::Layout PixelView::villageLayout() const {
    return {moment(), size().expandedTo({1, 1}) * devicePixelRatio()};
}

ambient::Point PixelView::pointAt(QPointF position) const {
    return villageLayout().pointAt(position * devicePixelRatio());
}

bool PixelView::showsMap() const {
    return !m_still && villageLayout().isMap;
}

void PixelView::panTo(ambient::Point point, QPointF position) {
    const village::Layout layout = villageLayout();
    const ambient::Box view = village::boxOf(layout.viewport.view);
    const ambient::Point there = pointAt(position);
    const ambient::Point hero = layout.placeOf(m_moment.hero);
    const double x = std::clamp(view.x + (point.x - there.x) * layout.scale, 0., layout.world.width() - view.w);
    const double y = std::clamp(view.y + (point.y - there.y) * layout.scale, 0., layout.world.height() - view.h);
    m_moment.camera.pan = {(x + 0.5 + view.w / 2 - std::round(hero.x)) / layout.scale,
                           (y + 0.5 + view.h / 2 - std::round(hero.y)) / layout.scale};
}

void PixelView::zoomBy(int steps, QPointF position) {
    const village::Layout layout = villageLayout();
    const bool showsAll = QSize(layout.viewport.view.w, layout.viewport.view.h) == layout.world;
    if (steps == 0 || (steps < 0 && showsAll)) return;
    const ambient::Point point = pointAt(position);
    int& zoom = m_moment.camera.zoom;
    zoom = std::clamp(zoom + (steps > 0 ? 1 : -1), ambient::MapCamera::farthest, ambient::MapCamera::nearest);
    panTo(point, position);
}

void PixelView::mousePressEvent(QMouseEvent* event) {
    if (showsMap()) m_grabbed = pointAt(event->position());
}

void PixelView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grabbed && showsMap()) panTo(*m_grabbed, event->position());
}

void PixelView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_grabbed.reset();
}

void PixelView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!showsMap()) return;
    const village::Layout layout = villageLayout();
    const ambient::Point point = pointAt(event->position());
    m_moment.hero = layout.heroAt({point.x * layout.scale, point.y * layout.scale});
    m_moment.camera.pan = {};
}

void PixelView::wheelEvent(QWheelEvent* event) {
    if (!showsMap()) {
        event->ignore();
        return;
    }
    // A touchpad sends a notch in many small parts.
    m_wheelTurn += event->angleDelta().y();
    zoomBy(m_wheelTurn / QWheelEvent::DefaultDeltasPerStep, event->position());
    m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
}

void PixelView::setStill(std::optional<ambient::PixelMoment> still) {
    if (still == m_still) return;
    m_still = std::move(still);
    m_stillDrawnAt = {};
    if (m_ticker.isActive()) tick();
}

void PixelView::showEvent(QShowEvent* /*event*/) {
    // Only now, so that a studio that never shows the village spends nothing on it.
    if (!m_client) {
        m_client = std::make_shared<Client>(this);
        if (PictureSurface::isUsable())
            layout()->addWidget(m_surface = new PictureSurface(this));
        else
            static_cast<QBoxLayout*>(layout())->addWidget(
                new QLabel(tr("The village cannot be shown: this display offers no OpenGL.")), 0, Qt::AlignCenter);
    }
    m_sinceTick.start();
    if (m_surface) m_ticker.start();
}

void PixelView::hideEvent(QHideEvent* /*event*/) {
    m_ticker.stop();
}

void PixelView::keyPressEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) m_heldKeys.insert(event->key());
    if (!showsMap()) return;
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal) zoomBy(1, rect().center());
    if (event->key() == Qt::Key_Minus) zoomBy(-1, rect().center());
    if (event->key() == Qt::Key_0) m_moment.camera = {};
}

void PixelView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) m_heldKeys.remove(event->key());
}

void PixelView::focusOutEvent(QFocusEvent* /*event*/) {
    m_heldKeys.clear();
}

void PixelView::walk(Seconds step) {
    const auto held = [this](Qt::Key arrow, Qt::Key letter) {
        return m_heldKeys.contains(arrow) || m_heldKeys.contains(letter) ? 1 : 0;
    };
    const ambient::Point way{static_cast<double>(held(Qt::Key_Right, Qt::Key_D) - held(Qt::Key_Left, Qt::Key_A)),
                             static_cast<double>(held(Qt::Key_Down, Qt::Key_S) - held(Qt::Key_Up, Qt::Key_W))};
    ambient::Point stride{60 * step.count(), 60 * step.count()};
    if (showsMap()) {
        // At the same pace on the screen, however large the map is.
        stride = villageLayout().heroAt({2 * stride.x, 2 * stride.y});
        const double kept = way == ambient::Point() ? 1 : std::exp(-10 * step.count());
        m_moment.camera.pan = {m_moment.camera.pan.x * kept, m_moment.camera.pan.y * kept};
    }
    const ambient::Box area = walkableArea(m_moment);
    ambient::Point& hero = m_moment.hero;
    hero.x = std::clamp(hero.x + stride.x * way.x, area.x, area.right());
    hero.y = std::clamp(hero.y + stride.y * way.y, area.y, area.bottom());
}

void PixelView::tick() {
    const QSize pixels = size() * devicePixelRatio();
    if (m_waiting || pixels.isEmpty() || (m_still && m_stillDrawnAt == pixels)) return;
    m_stillDrawnAt = pixels;
    const Seconds step = std::min<Seconds>(Milliseconds(m_sinceTick.restart()), Seconds(0.1));
    walk(step);
    m_moment.time += step;
    m_waiting = true;
    m_client->request(moment(), pixels);
    m_thread.wake(m_client);
}

void PixelView::receive(const QImage& picture) {
    m_waiting = false;
    m_hasFailed = false;
    m_picture = picture;
    m_surface->setPicture(picture);
    emit frameShown();
}

void PixelView::receiveFailure(const QString& reason) {
    m_waiting = false;
    // The next frame is tried all the same, and may fail again.
    if (!m_hasFailed) emit failed(tr("The village cannot be drawn, but editing works as usual.\n%1").arg(reason));
    m_hasFailed = true;
}

} // namespace welkin
