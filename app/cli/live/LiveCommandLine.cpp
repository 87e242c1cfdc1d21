#include "app/cli/live/LiveCommandLine.h"

#include "app/cli/live/AclCommand.h"
#include "app/cli/live/CtlHistory.h"
#include "app/cli/live/LiveCommands.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

namespace welkin::cli {
namespace {

struct LiveHelp {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

} // namespace

void declareLiveCommands(CLI::App& program, ExitStatus& status) {
    const auto file = std::make_shared<std::string>();
    CLI::App* command =
        program.add_subcommand("keygen", LiveHelp::tr("Make an identity, and print its public key").toStdString());
    command->add_option("FILE", *file, LiveHelp::tr("Where the private key goes; never overwritten").toStdString())
        ->type_name("")
        ->required();
    command->callback([file, &status] { status = keygen(*file); });
    declareAclCommand(program, status);

    const auto options = std::make_shared<CtlOptions>();
    command =
        program.add_subcommand("ctl", LiveHelp::tr("Read or change the weather of a running server").toStdString());
    const auto add = [&](const char* name, auto& value, const QString& help, const char* shape = "") {
        return command->add_option(name, value, help.toStdString())->type_name(shape);
    };
    add("URL", options->url, LiveHelp::tr("Such as ws://127.0.0.1:11787"))->required();
    add("COMMAND", options->command,
        LiveHelp::tr("Such as weather.set fog 25, or history. Without it, one a line is read from standard input"));
    add("--identity", options->identity, LiveHelp::tr("A private key from keygen"), "FILE");
    add("--trust", options->certificate, LiveHelp::tr("Trust this PEM, DER or PFX certificate instead of the system's"),
        "FILE");
    add("--bucket", options->bucket, LiveHelp::tr("Act on this bucket, given by number or name, and never on Default"),
        "N");
    add("--for", options->length, LiveHelp::tr("Go back after this much real time: seconds, or such as 1h30m"),
        "SECONDS");
    add("--config", options->config,
        LiveHelp::tr("The config.lua of an Open77 server, which does not tell its presets"), "FILE");
    command->add_flag("--json", options->json,
                      LiveHelp::tr("Answer in JSON. Without a COMMAND, read calls in JSON too").toStdString());
    declareHistoryOptions(*command, options->history);
    command->callback([options, &status] { status = ctl(*options); });
}

} // namespace welkin::cli
