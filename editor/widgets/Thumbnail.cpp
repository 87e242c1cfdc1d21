#include "editor/widgets/Thumbnail.h"

#include "editor/widgets/Theme.h"
#include "preview/sky/SkyRenderer.h"
#include "preview/view/RenderThread.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPointer>

namespace welkin {

/// Draws one picture, and is then dropped with all its textures.
class Thumbnail::Client final : public RenderClient {
public:
    Client(Thumbnail* owner, Moment moment, QSize size)
        : m_owner(owner), m_moment(std::move(moment)), m_ground(owner->m_ground), m_plan(FramePlan::settled(size)) {}

    RenderPriority priority() const override { return RenderPriority::Thumbnail; }

    bool work(RenderDevice& device, const Interrupt& interrupt) override {
        if (!m_renderer) m_renderer.emplace(device.skyAssets());
        m_renderer->setGround(m_ground);
        // All at once, so that the pictures of a list come one by one rather than together at the end.
        for (; m_pass < m_plan.passes; ++m_pass)
            if (!m_renderer->drawPass(m_moment, m_plan, m_pass, interrupt)) return true;
        deliver(m_renderer->picture());
        return false;
    }

    void releaseRenderers() override {
        m_renderer.reset();
        m_pass = 0;
    }

    /// The preview meets the same failure, and reports it.
    void fail(const QString& /*reason*/) override { deliver({}); }

private:
    void deliver(const QImage& picture) {
        m_renderer.reset();
        QMetaObject::invokeMethod(qApp, [owner = m_owner, moment = m_moment, picture] {
            if (!owner) return;
            owner->m_thread.retire(std::move(owner->m_client));
            owner->m_drawn = moment;
            owner->m_picture = picture;
            owner->update();
        });
    }

    QPointer<Thumbnail> m_owner;
    Moment m_moment;
    std::shared_ptr<const ground::Ground> m_ground;
    FramePlan m_plan;
    int m_pass = 0;
    std::optional<SkyRenderer> m_renderer;
};

Thumbnail::Thumbnail(RenderThread& thread, QSize size) : m_thread(thread) {
    setFixedSize(size);
}

Thumbnail::~Thumbnail() {
    if (m_client) m_thread.retire(std::move(m_client));
}

void Thumbnail::setMoment(const Moment& moment, std::shared_ptr<const ground::Ground> ground) {
    m_ground = std::move(ground);
    if (m_wanted == moment) return;
    m_wanted = moment;
    if (!m_client) update();
}

void Thumbnail::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatio();
    // The window may have moved to a screen of another scale.
    if (!m_client && (!isUpToDate() || (!m_picture.isNull() && m_picture.size() != pixels))) {
        m_client = std::make_shared<Client>(this, *m_wanted, pixels);
        m_thread.wake(m_client);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 5, 5);
    QBrush brush(theme::field);
    if (!m_picture.isNull()) {
        brush = m_picture;
        brush.setTransform(QTransform::fromScale(1 / devicePixelRatio(), 1 / devicePixelRatio()));
    }
    painter.fillPath(outline, brush);
}

} // namespace welkin
