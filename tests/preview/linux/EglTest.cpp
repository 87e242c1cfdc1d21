#include "preview/sky/OffscreenSky.h"
#include "tests/preview/Skies.h"

#include <QScopedValueRollback>

#include <epoxy/gl.h> // before EGL, whose types it also defines
#include <gtest/gtest.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

namespace {

bool hidesSurfacelessPlatform = false;

} // namespace

/// Takes the place of the library's function in this program.
EGLDisplay eglGetPlatformDisplay(EGLenum platform, void* native_display, // NOLINT(readability-identifier-naming): EGL's
                                 const EGLAttrib* attrib_list) {         // NOLINT(readability-identifier-naming)
    if (hidesSurfacelessPlatform && platform == EGL_PLATFORM_SURFACELESS_MESA) return EGL_NO_DISPLAY;
    const auto real = reinterpret_cast<PFNEGLGETPLATFORMDISPLAYPROC>(dlsym(RTLD_NEXT, "eglGetPlatformDisplay"));
    return real(platform, native_display, attrib_list);
}

namespace welkin {
namespace {

TEST(Egl, DrawsOnADeviceWhereThereIsNoSurfacelessPlatform) {
    const auto draw = [](EGLDisplay& used) {
        const auto sky = OffscreenSky::create().value();
        used = eglGetCurrentDisplay();
        return sky->render(noonWith({}), {48, 27}, SkyQuality::DraftTimeDrag);
    };
    EGLDisplay usualDisplay = EGL_NO_DISPLAY;
    EGLDisplay deviceDisplay = EGL_NO_DISPLAY;
    const QImage usual = draw(usualDisplay);
    const QScopedValueRollback hiding(hidesSurfacelessPlatform, true);
    EXPECT_GT(psnr(draw(deviceDisplay), usual), 40);
    EXPECT_NE(deviceDisplay, usualDisplay);
}

} // namespace
} // namespace welkin
