#include "app/studio/Allocator.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace welkin {

void keepMemoryLean() {
#ifdef __GLIBC__
    // Left to itself, glibc raises this threshold, and then keeps tens of megabytes that compiling shaders has freed.
    constexpr int largeBlock = 128 << 10;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_ARENA_MAX, 2);
#endif
}

} // namespace welkin
