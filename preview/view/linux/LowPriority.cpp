#include "preview/view/LowPriority.h"

#include <unistd.h>

#include <tuple>

namespace welkin {

void lowerThreadPriority() {
    // Qt's priorities do nothing under Linux's usual scheduler. Mesa's workers inherit this from the thread.
    // One step is enough for the window, and still takes nearly an even share beside a game or a compiler.
    std::ignore = nice(1);
}

} // namespace welkin
