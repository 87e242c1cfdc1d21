#include <windows.h>

namespace {

/// Ctrl+C reaches every program of a console. It is meant for the host, which still has to let the scripts clear up.
[[maybe_unused]] const bool hasLeftConsole = FreeConsole() != 0;

} // namespace
