#pragma once

#include <QString>

namespace welkin {

/// What an OpenGL driver says of itself.
struct Driver {
    QString vendor;
    QString renderer;
    QString version;

    /// That of the current context.
    static Driver current();
};

} // namespace welkin
