#pragma once

#include <QString>

namespace welkin {

struct Format;

/// A format as a file dialog lists it.
QString filterOf(const Format& format);

} // namespace welkin
