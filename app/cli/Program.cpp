#include "app/cli/Program.h"

#include "translations/Language.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace welkin::cli {

void prepareProgram() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    // JSON quotes diagnostics, and reads the same everywhere.
    const bool isForProgram = std::ranges::any_of(QCoreApplication::arguments(),
                                                  [](const QString& each) { return each.startsWith(u"--json"); });
    isForProgram ? language::use(language::english) : language::usePreferred();
}

void describeProgram(CLI::App& program, const QString& description) {
    program.description(description.toStdString());
    program.require_subcommand(1);
    program.group(QCoreApplication::translate("CommandLine", "Subcommands").toStdString());
    program.option_defaults()->group(QCoreApplication::translate("CommandLine", "Options").toStdString());
    program.set_help_flag("-h,--help", QCoreApplication::translate("CommandLine", "Print this help").toStdString());
    program.set_version_flag("--version", program.get_name() + " " WELKIN_VERSION,
                             QCoreApplication::translate("CommandLine", "Print the version").toStdString());
    for (const char* label :
         {QT_TRANSLATE_NOOP("CommandLine", "Usage"), QT_TRANSLATE_NOOP("CommandLine", "Positionals"),
          QT_TRANSLATE_NOOP("CommandLine", "REQUIRED"), QT_TRANSLATE_NOOP("CommandLine", "Needs"),
          QT_TRANSLATE_NOOP("CommandLine", "Excludes")})
        program.get_formatter()->label(label, QCoreApplication::translate("CommandLine", label).toStdString());
}

ExitStatus runProgram(CLI::App& program, const ExitStatus& status) {
    const QStringList arguments = QCoreApplication::arguments();
    std::vector<std::string> reversed;
    // `-RA` and `-.5` are values and no options. A space in front tells the parser so.
    const bool takesReports = arguments.value(1) == u"metar" || arguments.value(1) == u"set";
    for (qsizetype index = arguments.size() - 1; index > 0; --index) {
        const QString& argument = arguments[index];
        const bool isValue = takesReports && argument.size() > 2 && argument[0] == u'-' && argument[1] != u'-';
        reversed.push_back((isValue ? " " : "") + argument.toStdString());
    }
    // A command does not inherit the heading that its --help stands under.
    for (CLI::App* command : program.get_subcommands({}))
        command->get_help_ptr()->group(program.get_help_ptr()->get_group());
    try {
        program.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    return std::cout.flush() ? status : ExitStatus::BadInput;
}

} // namespace welkin::cli
