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
    const auto own = std::pair(m_moment.time, m_moment.hero);
    m_moment = moment;
    std::tie(m_moment.time, m_moment.hero) = own;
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
}

void PixelView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) m_heldKeys.remove(event->key());
}

void PixelView::focusOutEvent(QFocusEvent* /*event*/) {
    m_heldKeys.clear();
}

void PixelView::tick() {
    const QSize pixels = size() * devicePixelRatio();
    if (m_waiting || pixels.isEmpty() || (m_still && m_stillDrawnAt == pixels)) return;
    m_stillDrawnAt = pixels;
    const Seconds step = std::min<Seconds>(Milliseconds(m_sinceTick.restart()), Seconds(0.1));
    const auto held = [this](Qt::Key arrow, Qt::Key letter) {
        return m_heldKeys.contains(arrow) || m_heldKeys.contains(letter) ? 1 : 0;
    };
    const double stride = 60 * step.count();
    const ambient::Box area = walkableArea(m_moment);
    ambient::Point& hero = m_moment.hero;
    hero.x = std::clamp(hero.x + stride * (held(Qt::Key_Right, Qt::Key_D) - held(Qt::Key_Left, Qt::Key_A)), area.x,
                        area.right());
    hero.y = std::clamp(hero.y + stride * (held(Qt::Key_Down, Qt::Key_S) - held(Qt::Key_Up, Qt::Key_W)), area.y,
                        area.bottom());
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
