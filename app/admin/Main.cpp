// The part of `welkin` that an admin needs, for a machine without GUI libraries.
#include "app/cli/Program.h"
#include "app/cli/live/LiveCommandLine.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only a fault in the declarations throws
    using namespace welkin::cli;
    const QCoreApplication application(argc, argv);
    prepareProgram();
    CLI::App program("", "welkin-admin");
    describeProgram(program, QCoreApplication::translate("CommandLine", "Make keys, and control a running server."));
    ExitStatus status = ExitStatus::Done;
    declareLiveCommands(program, status);
    return static_cast<int>(runProgram(program, status, argv));
}
