#include "preview/view/LowPriority.h"

#include <unistd.h>

#include <tuple>

namespace welkin {

void lowerThreadPriority() {
    // Qt's priorities do nothing under Linux's usual scheduler. Mesa's workers inherit this from the thread.
    // Any lower, and a game or a compiler beside the studio would starve the picture.
    std::ignore = nice(4);
}

} // namespace welkin
