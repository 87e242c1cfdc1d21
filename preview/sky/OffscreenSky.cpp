#include "preview/sky/OffscreenSky.h"

#include "preview/gl/GlContext.h"
#include "preview/gl/GlError.h"
#include "preview/sky/SkyRenderer.h"

namespace welkin {
namespace {

FramePlan planFor(SkyQuality quality, QSize size, const Conditions& conditions) {
    switch (quality) {
    case SkyQuality::DraftTimeDrag: return FramePlan::timeDrag(size, conditions);
    case SkyQuality::DraftWeatherDrag: return FramePlan::weatherDrag(size, conditions);
    case SkyQuality::Final: break;
    }
    return FramePlan::settled(size, conditions);
}

} // namespace

struct OffscreenSky::Device {
    explicit Device(std::unique_ptr<GlContext> current) : context(std::move(current)) {}

    std::unique_ptr<GlContext> context;
    SkyAssets assets;
    SkyRenderer renderer{assets};
};

tl::expected<std::unique_ptr<OffscreenSky>, QString> OffscreenSky::create() {
    return GlContext::create().map([](std::unique_ptr<GlContext> context) {
        return std::unique_ptr<OffscreenSky>(new OffscreenSky(std::make_unique<Device>(std::move(context))));
    });
}

OffscreenSky::OffscreenSky(std::unique_ptr<Device> device) : m_device(std::move(device)) {}

OffscreenSky::~OffscreenSky() {
    m_device->context->makeCurrent();
}

QImage OffscreenSky::render(const Moment& moment, QSize size, SkyQuality quality) {
    if (size.isEmpty() || std::max(size.width(), size.height()) > maxSide) {
        m_failure =
            QCoreApplication::translate("OffscreenSky", "A picture's sides must be from 1 to %1 pixels.").arg(maxSide);
        return {};
    }
    try {
        m_device->context->makeCurrent();
        return m_device->renderer.render(moment, planFor(quality, size, moment.conditions));
    } catch (const GlError& error) {
        m_failure = error.what();
        return {};
    }
}

RadianceImage OffscreenSky::radiance(const Moment& moment, QSize size) {
    m_device->context->makeCurrent();
    return m_device->renderer.radiance(moment, size);
}

} // namespace welkin
