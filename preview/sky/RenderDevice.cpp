#include "preview/sky/RenderDevice.h"

#include "model/base/Log.h"
#include "preview/gl/Driver.h"
#include "preview/gl/GlContext.h"
#include "preview/gl/GlError.h"
#include "preview/sky/SkyAssets.h"
#include "preview/sky/SkyStill.h"

namespace welkin {
namespace {

tl::expected<std::unique_ptr<GlContext>, QString> openContext() {
    auto context = GlContext::create();
    if (context) {
        const Driver driver = Driver::current();
        qCDebug(renderLog) << "opened a context:" << driver.vendor << driver.renderer << driver.version;
    } else {
        qCDebug(renderLog) << "no context:" << context.error();
    }
    return context;
}

} // namespace

RenderDevice::RenderDevice() : m_context(openContext()) {}
RenderDevice::~RenderDevice() = default;

bool RenderDevice::makeCurrent() {
    return !m_context || (*m_context)->makeCurrent();
}

SkyAssets& RenderDevice::skyAssets() {
    // A driver that was being reset may be back by now.
    if (!m_context) m_context = openContext();
    if (!m_context) throw GlError(m_context.error());
    if (!m_skyAssets) m_skyAssets = std::make_unique<SkyAssets>();
    return *m_skyAssets;
}

Tiling RenderDevice::tiling() const {
    constexpr int smallSide = 512;
    return m_isShortOfMemory ? Tiling{smallSide, smallSide} : Tiling{};
}

void RenderDevice::restart(const DeviceError& error) {
    qCDebug(renderLog) << "giving up the context:" << error.what();
    if (error.cause() == DeviceError::Cause::OutOfMemory) m_isShortOfMemory = true;
    m_skyAssets.reset();
    if (m_context) m_context->reset();
    m_context = openContext();
}

} // namespace welkin
