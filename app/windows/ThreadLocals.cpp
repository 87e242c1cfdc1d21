#include <cxxabi.h>

namespace {

/// When a thread ends, MinGW 12 runs two clean-ups in the order of their first use: one frees its `thread_local`
/// objects, and one runs their destructors. Qt has such objects, so the destructors must come first.
[[gnu::constructor(101)]] void putDestructorsFirst() {
    abi::__cxa_thread_atexit([](void* /*nothing*/) {}, nullptr, nullptr);
}

} // namespace
