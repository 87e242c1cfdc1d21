// The one Linux-only file of the renderer: Qt offers no GL context without a display.
#include "preview/gl/GlContext.h"

#include <QCoreApplication>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace welkin {
namespace {

class EglContext final : public GlContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : m_display(display), m_context(context) {}
    ~EglContext() override {
        if (eglGetCurrentContext() == m_context) eglMakeCurrent(m_display, nullptr, nullptr, nullptr);
        eglDestroyContext(m_display, m_context);
    }

    void makeCurrent() override { eglMakeCurrent(m_display, nullptr, nullptr, m_context); }

private:
    EGLDisplay m_display;
    EGLContext m_context;
};

} // namespace

tl::expected<std::unique_ptr<GlContext>, QString> GlContext::create() {
    constexpr std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    EGLContext handle = eglInitialize(display, nullptr, nullptr) && eglBindAPI(EGL_OPENGL_API)
                            ? eglCreateContext(display, nullptr, nullptr, version.data())
                            : nullptr;
    auto context = std::make_unique<EglContext>(display, handle);
    if (handle && eglMakeCurrent(display, nullptr, nullptr, handle)) return context;
    return tl::unexpected(QCoreApplication::translate("GlContext",
                                                      "OpenGL 3.3 is not available (EGL error 0x%1). On Debian, the "
                                                      "packages libegl-mesa0 and libgl1-mesa-dri provide it.")
                              .arg(eglGetError(), 0, 16));
}

} // namespace welkin
