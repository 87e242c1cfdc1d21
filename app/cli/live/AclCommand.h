#pragma once

#include "app/cli/Commands.h"

namespace CLI {
class App;
}

namespace welkin::cli {

/// `acl FILE add|revoke|list`. It leaves its result in `status`.
void declareAclCommand(CLI::App& program, ExitStatus& status);

} // namespace welkin::cli
