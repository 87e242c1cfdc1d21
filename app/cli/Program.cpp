#include "app/cli/Program.h"

#include "model/base/diagnostics/KnownNames.h"
#include "model/base/text/Encoding.h"
#include "translations/Language.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace welkin::cli {
namespace {

/// CLI11 speaks only English, so its complaints are known by their wording. Any other is passed on as it is.
QString inOurWords(const QString& complaint) {
    constexpr std::array<std::pair<const char*, const char*>, 8> wordings{{
        {"A subcommand is required", QT_TRANSLATE_NOOP("CommandLine", "Name a command.")},
        {"(.+) is required", QT_TRANSLATE_NOOP("CommandLine", "%1 is required.")},
        {"The following .+ not expected: (.*)", QT_TRANSLATE_NOOP("CommandLine", "This was not expected: %1")},
        {"(\\S+) requires (\\S+)", QT_TRANSLATE_NOOP("CommandLine", "%1 needs %2.")},
        {"(\\S+) excludes (\\S+)", QT_TRANSLATE_NOOP("CommandLine", "%1 cannot be used with %2.")},
        {"(\\S+): .+ missing", QT_TRANSLATE_NOOP("CommandLine", "%1 needs a value.")},
        {R"((\S+): .* not in \{(.+)\})", QT_TRANSLATE_NOOP("CommandLine", "%1 takes one of these: %2.")},
        {"Could not convert: (\\S+) = (.*)", QT_TRANSLATE_NOOP("CommandLine", "%1 does not take '%2'.")},
    }};
    for (const auto& [pattern, wording] : wordings) {
        const auto match = QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(complaint);
        if (!match.hasMatch()) continue;
        const QString text = QCoreApplication::translate("CommandLine", wording);
        if (match.lastCapturedIndex() == 2) return text.arg(match.captured(1), match.captured(2));
        return match.lastCapturedIndex() == 1 ? text.arg(match.captured(1)) : text;
    }
    return complaint;
}

} // namespace

void prepareProgram() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    // JSON quotes diagnostics, and reads the same everywhere.
    const bool isForProgram = std::ranges::any_of(QCoreApplication::arguments(), [](const QString& each) {
        return each.startsWith(u"--json") || each.startsWith(u"--format");
    });
    isForProgram ? language::use(language::english) : language::usePreferred();
}

void describeProgram(CLI::App& program, const QString& description) {
    program.description(description.toStdString());
    program.require_subcommand(1);
    // There too, a word that begins with a slash is a path.
    program.allow_windows_style_options(false);
    program.failure_message([](const CLI::App* failed, const CLI::Error& error) {
        QString advice = QCoreApplication::translate("CommandLine", "Run with --help to learn more.");
        if (failed->get_subcommands().empty()) {
            const QString commands = knownNames(failed->get_subcommands({}), &CLI::App::get_name);
            advice.prepend(QCoreApplication::translate("CommandLine", "The commands are: %1.").arg(commands) + u'\n');
        }
        return QString(inOurWords(printable(error.what())) + u'\n' + advice + u'\n').toStdString();
    });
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

ExitStatus runProgram(CLI::App& program, const ExitStatus& status, const char* const* argv) {
    const QStringList arguments = QCoreApplication::arguments();
    std::vector<std::string> reversed;
    // `-RA` and `-.5` are values and no options. A space in front tells the parser so.
    const bool takesReports =
        arguments.value(1) == u"metar" || arguments.value(1) == u"set" || arguments.contains(u"weather.metar");
    for (qsizetype index = arguments.size() - 1; index > 0; --index) {
        const QString& argument = arguments[index];
        const bool isValue = takesReports && argument.size() > 2 && argument[0] == u'-' && argument[1] != u'-';
        // A file's name need not be UTF-8.
        const std::string bytes = argument.contains(QChar::ReplacementCharacter) ? argv[index] : argument.toStdString();
        reversed.push_back((isValue ? " " : "") + bytes);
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
