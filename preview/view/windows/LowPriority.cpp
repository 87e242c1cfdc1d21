#include "preview/view/LowPriority.h"

namespace welkin {

// Windows favours the thread of the window in front by itself, and a lower priority would run only on idle cores.
void lowerThreadPriority() {}

} // namespace welkin
