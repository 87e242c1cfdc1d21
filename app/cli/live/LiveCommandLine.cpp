#include "app/cli/live/LiveCommandLine.h"

namespace welkin::cli {

void declareLiveCommands(CLI::App& /*program*/, ExitStatus& /*status*/) {}

} // namespace welkin::cli
