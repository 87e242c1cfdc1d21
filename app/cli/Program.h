#pragma once

#include "app/cli/Commands.h"

#include <QStringList>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's name
class App;
}

/// What `welkin` and `welkin-admin` do around their commands, in the order of these functions.
namespace welkin::cli {

/// Sets up the standard streams and the language. It needs the application object.
void prepareProgram();

/// Gives it its help and its version, before any command is declared.
void describeProgram(CLI::App& program, const QString& description);

/// Runs the command that was asked for, which leaves its result in `status`.
ExitStatus runProgram(CLI::App& program, const ExitStatus& status, const char* const* argv);

} // namespace welkin::cli
