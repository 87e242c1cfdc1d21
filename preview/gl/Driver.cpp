#include "preview/gl/Driver.h"

#include <epoxy/gl.h>

namespace welkin {

Driver Driver::current() {
    const auto text = [](GLenum name) { return QString::fromUtf8(reinterpret_cast<const char*>(glGetString(name))); };
    return {text(GL_VENDOR), text(GL_RENDERER), text(GL_VERSION)};
}

} // namespace welkin
