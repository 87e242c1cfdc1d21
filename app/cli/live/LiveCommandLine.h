#pragma once

#include "app/cli/Commands.h"

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's name
class App;
}

namespace welkin::cli {

/// Declares `keygen` and `ctl`. The one that runs leaves its result in `status`.
void declareLiveCommands(CLI::App& program, ExitStatus& status);

} // namespace welkin::cli
