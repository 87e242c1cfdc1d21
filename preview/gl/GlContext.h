#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <memory>

namespace welkin {

/// An OpenGL 3.3 context that needs no display and shares nothing with Qt's, so drawing never stalls a window.
/// Where the driver offers that, it reports a reset of the graphics card: see `checkDevice`.
class GlContext {
public:
    /// A context that is current on the calling thread, or why there is none.
    static tl::expected<std::unique_ptr<GlContext>, QString> create();

    virtual ~GlContext() = default;
    /// False if the context has been lost.
    virtual bool makeCurrent() = 0;
};

} // namespace welkin
