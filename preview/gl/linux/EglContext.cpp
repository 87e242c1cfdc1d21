// Qt offers no GL context without a display.
#include "preview/gl/GlContext.h"

#include <QCoreApplication>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

namespace welkin {
namespace {

class EglContext final : public GlContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : m_display(display), m_context(context) {}
    ~EglContext() override {
        if (eglGetCurrentContext() == m_context) eglMakeCurrent(m_display, nullptr, nullptr, nullptr);
        eglDestroyContext(m_display, m_context);
    }

    bool makeCurrent() override { return eglMakeCurrent(m_display, nullptr, nullptr, m_context); }

private:
    EGLDisplay m_display;
    EGLContext m_context;
};

/// Null if the platform cannot give one.
std::unique_ptr<GlContext> contextOn(EGLenum platform, void* device) {
    EGLDisplay display = eglGetPlatformDisplay(platform, device, nullptr);
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) return nullptr;
    // A driver that cannot report resets refuses a context that asks for it.
    for (const EGLint onReset : {EGL_LOSE_CONTEXT_ON_RESET, EGL_NO_RESET_NOTIFICATION}) {
        const std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                                           onReset,
                                           EGL_NONE};
        EGLContext handle = eglCreateContext(display, nullptr, nullptr, wanted.data());
        if (!handle) continue;
        auto context = std::make_unique<EglContext>(display, handle);
        if (context->makeCurrent()) return context;
    }
    return nullptr;
}

std::vector<EGLDeviceEXT> eglDevices() {
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    constexpr EGLint mostDevices = 16;
    std::vector<EGLDeviceEXT> devices(mostDevices);
    EGLint count = 0;
    if (!query || !query(mostDevices, devices.data(), &count)) return {};
    devices.resize(count);
    return devices;
}

} // namespace

tl::expected<std::unique_ptr<GlContext>, QString> GlContext::create() {
    if (auto context = contextOn(EGL_PLATFORM_SURFACELESS_MESA, nullptr)) return context;
    const EGLint error = eglGetError();
    // The surfaceless platform is Mesa's. Other drivers offer their cards as devices.
    for (EGLDeviceEXT device : eglDevices())
        if (auto context = contextOn(EGL_PLATFORM_DEVICE_EXT, device)) return context;
    return tl::unexpected(QCoreApplication::translate("GlContext",
                                                      "OpenGL 3.3 is not available (EGL error 0x%1). On Debian, the "
                                                      "packages libegl-mesa0 and libgl1-mesa-dri provide it.")
                              .arg(error, 0, 16));
}

} // namespace welkin
