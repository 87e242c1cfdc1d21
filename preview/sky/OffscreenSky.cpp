#include "preview/sky/OffscreenSky.h"

#include "model/viewing/moment/Shot.h"
#include "preview/gl/GlError.h"
#include "preview/sky/SkyRenderer.h"
#include "preview/sky/SkyStill.h"

namespace welkin {
namespace {

FramePlan planFor(SkyQuality quality, QSize size, const Conditions& conditions) {
    switch (quality) {
    case SkyQuality::DraftTimeDrag: return FramePlan::timeDrag(size, conditions);
    case SkyQuality::DraftWeatherDrag: return FramePlan::weatherDrag(size, conditions);
    case SkyQuality::Final: break;
    }
    return FramePlan::settled(size);
}

} // namespace

tl::expected<std::unique_ptr<OffscreenSky>, QString> OffscreenSky::create() {
    std::unique_ptr<OffscreenSky> sky(new OffscreenSky);
    if (const QString failure = sky->m_device.failure(); !failure.isEmpty()) return tl::unexpected(failure);
    return sky;
}

OffscreenSky::OffscreenSky() = default;

OffscreenSky::~OffscreenSky() {
    m_device.makeCurrent();
}

QImage OffscreenSky::render(const Moment& moment, QSize size, SkyQuality quality) {
    if (size.isEmpty() || std::max(size.width(), size.height()) > Shot::maxSide) {
        m_failure = QCoreApplication::translate("OffscreenSky", "A picture's sides must be from 1 to %1 pixels.")
                        .arg(Shot::maxSide);
        return {};
    }
    for (int retries = 0; retries <= RenderDevice::mostRetries; ++retries) {
        try {
            SkyStill still(moment, planFor(quality, size, moment.conditions), m_device.tiling());
            SkyRenderer& current = renderer();
            while (!still.isDone()) still.drawNextPass(current);
            return still.takePicture();
        } catch (const DeviceError& error) {
            m_failure = error.what();
            m_renderer.reset();
            m_device.restart(error);
        } catch (const std::runtime_error& error) {
            // OpenGL has refused something, or the cache of the ground cannot be read.
            m_failure = error.what();
            break;
        }
    }
    return {};
}

Driver OffscreenSky::driver() {
    m_device.makeCurrent();
    return Driver::current();
}

RadianceImage OffscreenSky::radiance(const Moment& moment, QSize size) {
    return renderer().radiance(moment, size);
}

SkyRenderer& OffscreenSky::renderer() {
    if (!m_device.makeCurrent()) throw DeviceError(DeviceError::Cause::ContextLost);
    if (!m_renderer) m_renderer = std::make_unique<SkyRenderer>(m_device.skyAssets());
    m_renderer->setGround(m_ground);
    return *m_renderer;
}

} // namespace welkin
