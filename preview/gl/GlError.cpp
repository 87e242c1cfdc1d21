#include "preview/gl/GlError.h"

#include <epoxy/gl.h>

namespace welkin {
namespace {

QString explanationOf(DeviceError::Cause cause) {
    if (cause == DeviceError::Cause::OutOfMemory)
        return GlError::tr(
            "The graphics driver has run out of memory. Close other programs, or choose a smaller size.");
    return GlError::tr("The graphics driver was reset while it drew. Close other programs that use the graphics card, "
                       "or update the driver.");
}

} // namespace

DeviceError::DeviceError(Cause cause) : GlError(explanationOf(cause)), m_cause(cause) {}

void checkDevice() {
    // A driver may keep a flag for each kind of error, and gives one at a time.
    constexpr int kindsOfError = 8;
    for (int flag = 0; flag < kindsOfError; ++flag) {
        const GLenum error = glGetError();
        if (error == GL_NO_ERROR) break;
        if (error == GL_CONTEXT_LOST) throw DeviceError(DeviceError::Cause::ContextLost);
        if (error == GL_OUT_OF_MEMORY) throw DeviceError(DeviceError::Cause::OutOfMemory);
    }
    if (epoxy_has_gl_extension("GL_ARB_robustness") && glGetGraphicsResetStatusARB() != GL_NO_ERROR)
        throw DeviceError(DeviceError::Cause::ContextLost);
}

} // namespace welkin
