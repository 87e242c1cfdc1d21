#pragma once

#include <functional>

namespace welkin {

/// Asked between slices of heavy work. True abandons the work.
using Interrupt = std::function<bool()>;

} // namespace welkin
