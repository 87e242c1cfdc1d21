#include "preview/view/LowPriority.h"

#include <unistd.h>

#include <tuple>

namespace welkin {

void lowerThreadPriority() {
    // Qt's priorities do nothing under Linux's usual scheduler. Mesa's workers inherit this from the thread.
    std::ignore = nice(10);
}

} // namespace welkin
