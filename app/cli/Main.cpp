#include "app/cli/Commands.h"
#include "app/cli/DiffCommand.h"
#include "app/cli/LookCommands.h"
#include "app/cli/Output.h"
#include "app/cli/Program.h"
#include "app/cli/live/LiveCommandLine.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <CLI/CLI.hpp>

namespace welkin::cli {
namespace {

/// Declares the commands and their options, and runs the one that was asked for.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine() {
        describeProgram(m_program, tr("Read, edit and draw a game's weather."));
        addResolve();
        addMetar();
        addSet();
        addImport();
        addLooks();
        addCheck();
        addRoute();
        addConvert();
        addDiff();
        addDay();
        addForecast();
        addFind();
        addRender();
        addSheet();
        addGolden();
        addDoctor();
        declareLiveCommands(m_program, m_status);
    }

    ExitStatus run(const char* const* argv) { return runProgram(m_program, m_status, argv); }

private:
    template <typename Options>
    CLI::App* addCommand(const char* name, const QString& help, ExitStatus (*command)(const Options&),
                         const Options& options) {
        return m_program.add_subcommand(name, help.toStdString())->callback([this, command, &options] {
            m_status = command(options);
        });
    }

    template <typename Value>
    static CLI::Option* add(CLI::App* command, const char* name, Value& value, const QString& help,
                            const char* shape = "") {
        if constexpr (std::is_same_v<Value, bool>)
            return command->add_flag(name, value, help.toStdString());
        else
            return command->add_option(name, value, help.toStdString())->type_name(shape);
    }

    static void addFile(CLI::App* command, std::string& file) {
        add(command, "FILE", file, tr("A scenery, TypeScript or its folder, a config.lua or a .welkin file"))
            ->required();
        addGameScenery(command);
    }

    static void addGameScenery(CLI::App* command) {
        const auto take = [](const std::string& folder) {
            qputenv(sceneryVariable, QByteArray::fromStdString(folder));
        };
        const QString help = tr("The game's scenery folder, for includes that are not beside the file");
        command->add_option_function<std::string>("--scenery", take, help.toStdString())
            ->type_name("FOLDER")
            ->check(CLI::Validator(CLI::ExistingDirectory).description(""));
    }

    static void addAsGame(CLI::App* command, AnswerOptions& answering) {
        add(command, "--as-game", answering.asGame, tr("Read it as the game does, not as it was meant"));
    }

    static void addAnswering(CLI::App* command, AnswerOptions& answering) {
        addAsGame(command, answering);
        addJson(command, answering.json);
    }

    static void addJson(CLI::App* command, bool& json) {
        add(command, "--json", json, tr("Print one JSON object a line"));
    }

    static void addChoosing(CLI::App* command, ObjectChoice& choosing) {
        add(command, "--object", choosing.object, tr("Which clock or table, if not the first"), "NAME");
        addAssuming(command, choosing);
    }

    static void addAssuming(CLI::App* command, ObjectChoice& choosing) {
        add(command, "--assume", choosing.assumptions, tr("A value for what only the running game knows"), "PATH=VALUE")
            ->allow_extra_args(false);
    }

    static auto addPreset(CLI::App* command, std::string& preset) {
        return add(command, "--preset", preset, tr("A preset's look, by its name, alias or engine name"), "NAME");
    }

    static void addPicture(CLI::App* command, RenderOptions& options) {
        add(command, "-o,--output", options.output, tr("The picture; its extension picks the format"), "OUT")
            ->required();
        add(command, "--seed", options.seed, tr("Of the preset scheduler's run"), "N");
        add(command, "--view", options.view, tr("What to draw"), "VIEW")->check(CLI::IsMember({"sky", "pixel"}));
        add(command, "--date", options.date, tr("By default the file's, or else today"), "YYYY-MM-DD");
        add(command, "--quality", options.quality, tr("By default final"), "QUALITY")
            ->check(CLI::IsMember({"draft", "final"}));
        add(command, "--look", options.look, tr("Degrees from north, and above the horizon"), "AZIMUTH,ALTITUDE");
        add(command, "--from", options.viewpoint, tr("Where the camera stands on the sample landscape"), "VIEWPOINT")
            ->check(CLI::IsMember({"trackside", "hilltop", "valley", "above"}));
        add(command, "--camera", options.camera, tr("Where the camera stands, in the scenery's own coordinates"),
            "X,Y,Z")
            ->excludes("--from");
        add(command, "--markers", options.markers, tr("Show distance markers"));
        addChoosing(command, options.choosing);
        addAsGame(command, options.answering);
    }

    static void addTimes(CLI::App* command, DayOptions& options) {
        addFile(command, options.file);
        add(command, "--at", options.at, tr("Unix milliseconds or ISO 8601; by default now. May be repeated"), "TIME")
            ->allow_extra_args(false);
        addChoosing(command, options.choosing);
        addJson(command, options.json);
    }

    void addResolve() {
        CLI::App* command = addCommand("resolve", tr("Print the weather that a file gives"), resolve, m_resolve);
        addFile(command, m_resolve.file);
        addPreset(command, m_resolve.preset);
        add(command, "--cell", m_resolve.cell, tr("Answer for after this text of the __simulation.metar cell"), "TEXT");
        add(command, "--time", m_resolve.time, tr("Answer for this hour, after the events until then"), "HH:MM[:SS]")
            ->excludes("--cell", "--preset");
        addAnswering(command, m_resolve.answering);
    }

    void addMetar() {
        CLI::App* command =
            addCommand("metar", tr("Explain a weather report and print its weather"), explainReports, m_metar);
        add(command, "REPORT", m_metar.report, tr("Without it, one report a line is read from standard input"));
        addAnswering(command, m_metar.answering);
    }

    void addSet() {
        CLI::App* command =
            addCommand("set", tr("Change one value in a file, leaving every other byte as it is"), set, m_set);
        addFile(command, m_set.file);
        add(command, "KEY", m_set.key,
            tr("An entry such as visibility or metar; look; clouds.N[.PART]; time, movelight, overcast, fogrange; "
               "site.NAME; a path such as weatherTable.fadeMs"))
            ->required();
        add(command, "VALUE", m_set.values, tr("As it would be written in the file"));
        CLI::Option* time = add(command, "--time", m_set.time,
                                tr("In a scenery, make or change the key that is reached at this hour"), "HH:MM");
        add(command, "--over", m_set.over, tr("How many seconds the key's change takes; 600 for a new key"), "SECONDS")
            ->needs(time);
        add(command, "--everywhere", m_set.everywhere,
            tr("Where the value comes from a constant that is shared, change the constant for all its users"));
        command->footer(
            tr("Examples:\n  welkin set route.scn visibility 800\n  welkin set route.scn clouds cumulus sct 1100\n"
               "  welkin set route.scn clouds.0.base 900\n  welkin set route.scn look thunderstorm\n"
               "  welkin set route.scn --time 09:00 --over 1200 precipitation rain 0.8")
                .toStdString());
    }

    void addImport() {
        CLI::App* command = addCommand("import", tr("Turn METARs or a TAF into a scenery's starting weather and keys"),
                                       importReports, m_import);
        add(command, "FILE", m_import.file, tr("A scenery"))->required();
        addGameScenery(command);
        add(command, "REPORTS", m_import.reports, tr("A text or CSV file, as archives print it"))->required();
        add(command, "--station", m_import.station, tr("Whose reports to use, if there are several"), "CODE");
        add(command, "--with-prob", m_import.withProb, tr("Also use what a TAF gives a chance of 30 or 40%"));
        add(command, "--force", m_import.force, tr("Replace the scenery's timed keys"));
    }

    void addLooks() {
        const QString help = tr("List the looks, whole weathers that `set FILE look NAME` takes");
        addJson(addCommand("looks", help, listLooks, m_looks), m_looks.json);
    }

    void addCheck() {
        CLI::App* command = addCommand("check", tr("List what is wrong in files, or will surprise"), check, m_check);
        add(command, "FILE", m_check.files, tr("Files or folders"))->required();
        addGameScenery(command);
        add(command, "--fix", m_check.fix, tr("Respell what the game would misread, never outside their folders"));
        addJson(command, m_check.json);
        add(command, "--format", m_check.format, tr("Print for GitHub Actions, or as SARIF"), "FORMAT")
            ->check(CLI::IsMember({"github", "sarif"}))
            ->excludes("--json");
    }

    void addRoute() {
        const QString help = tr("Measure a scenery's tracks and terrain, and how much track lies in fog");
        CLI::App* command = addCommand("route", help, describeRoute, m_route);
        add(command, "FILE", m_route.file, tr("A scenery"))->required();
        addGameScenery(command);
        addJson(command, m_route.json);
    }

    void addConvert() {
        CLI::App* command =
            addCommand("convert", tr("Write what a file holds in another format"), convertFile, m_convert);
        add(command, "IN", m_convert.input, tr("The file to read"))->required();
        addGameScenery(command);
        add(command, "OUT", m_convert.output, tr("The file to write; its extension picks the format"))->required();
        add(command, "--force", m_convert.force, tr("Replace OUT if it exists"));
    }

    void addDiff() {
        CLI::App* command = addCommand("diff", tr("Say what a change does to the weather"), diff, m_diff);
        add(command, "OLD", m_diff.before, tr("A file, a game's folder, or either in git, as HEAD~1:route.scn"))
            ->required();
        add(command, "NEW", m_diff.after, tr("Likewise"))->required();
        addGameScenery(command);
        add(command, "--path", m_diff.path, tr("Read both as if they lay here, as git's difftool needs"), "FILE");
        addJson(command, m_diff.json);
        add(command, "--markdown", m_diff.markdown, tr("Print a list for a pull request"))->excludes("--json");
        RenderOptions& picture = m_diff.picture;
        CLI::Option* output =
            add(command, "-o,--output", picture.output, tr("Draw before and after, where they differ most"), "PICTURE");
        add(command, "--view", picture.view, tr("What to draw"), "VIEW")
            ->check(CLI::IsMember({"sky", "pixel"}))
            ->needs(output);
        add(command, "--date", picture.date, tr("By default the file's, or else today"), "YYYY-MM-DD")->needs(output);
        add(command, "--quality", picture.quality, tr("By default final"), "QUALITY")
            ->check(CLI::IsMember({"draft", "final"}))
            ->needs(output);
    }

    void addDay() {
        addTimes(addCommand("day", tr("Print a DayClock's hour, colour and darkness"), day, m_day), m_day);
    }

    void addForecast() {
        CLI::App* command =
            addCommand("forecast", tr("Print the weather that a table rolls for a place"), forecast, m_forecast);
        addTimes(command, m_forecast);
        add(command, "--place", m_forecast.choosing.place, tr("A place of the table"), "NAME")->required();
        auto* from =
            add(command, "--from", m_forecast.from, tr("List each slot from here, at its full strength"), "TIME");
        from->needs(add(command, "--to", m_forecast.to, tr("Up to here"), "TIME")->needs(from));
    }

    void addFind() {
        CLI::App* command =
            addCommand("find", tr("Print the next and the last time of a weather, and how common it is"), find, m_find);
        addFile(command, m_find.file);
        add(command, "KIND,--kind", m_find.kind, tr("A kind of weather, or a preset that the server picks at random"),
            "KIND");
        add(command, "--place", m_find.choosing.place, tr("A place of the table; by default the first"), "NAME");
        add(command, "--above", m_find.above, tr("Only while it is stronger than this"), "INTENSITY");
        add(command, "--phase", m_find.phase, tr("A phase of the clock; without one: night, dawn, day or dusk"), "ID");
        add(command, "--hours", m_find.hours, tr("Only in these hours of game time"), "HH:MM..HH:MM");
        add(command, "--at,--from", m_find.at, tr("Search from here: Unix milliseconds or ISO 8601"), "TIME");
        add(command, "--seed", m_find.seed, tr("Of the preset scheduler's run"), "N");
        addChoosing(command, m_find.choosing);
        addAnswering(command, m_find.answering);
        command->footer(tr("Example:\n  welkin find ambient.ts rain --place meadow --phase night").toStdString());
    }

    void addRender() {
        CLI::App* command = addCommand("render", tr("Draw the sky or the pixel village of a file, without a display"),
                                       render, m_render);
        add(command, "FILE", m_render.file,
            tr("A project's file or folder, a PNG that Welkin saved, or a Moment's line"))
            ->required();
        addGameScenery(command);
        addPicture(command, m_render);
        auto* time =
            add(command, "--time", m_render.time, tr("The game time, or a range for --frames"), "HH:MM[..HH:MM]");
        add(command, "--at", m_render.at, tr("Unix milliseconds or ISO 8601, in place of date and time"), "TIME")
            ->excludes(command->get_option("--date"), time);
        auto* frames = add(command, "--frames", m_render.frames,
                           tr("Spread this many pictures over the range; OUT is a .webp, or holds a %03d"), "N");
        add(command, "--fps", m_render.framesASecond, tr("Frames a second of a .webp; by default 24"), "N")
            ->needs(frames);
        add(command, "--hold-clouds", m_render.holdClouds, tr("Stop the clouds from drifting"));
        add(command, "--size", m_render.size, tr("By default 960x540"), "WxH");
        add(command, "--place", m_render.choosing.place, tr("Show the weather that the table rolls there"), "NAME")
            ->excludes(addPreset(command, m_render.preset));
        auto* weather = add(command, "--weather", m_render.weather,
                            tr("Force a kind of weather such as rain, a preset or a look"), "NAME")
                            ->excludes("--preset");
        add(command, "--intensity", m_render.intensity, tr("Of that kind, from 0 to 1; by default 1"), "INTENSITY")
            ->needs(weather);
        add(command, "--tile", m_render.tile, tr("Which picture of a saved sheet, from 1, row by row"), "N");
        add(command, "--ground", m_render.ground, tr("The scenery whose ground a saved Moment shows"), "FILE");
    }

    void addSheet() {
        CLI::App* command =
            addCommand("sheet", tr("Draw a contact sheet of hours by presets or places"), sheet, m_sheet);
        addFile(command, m_sheet.file);
        addPicture(command, m_sheet);
        add(command, "--hours", m_sheet.hours, tr("The columns; by default every third hour"), "H[:MM],...")
            ->delimiter(',')
            ->allow_extra_args(false);
        add(command, "--rows", m_sheet.rows, tr("All presets or all places, in a file that has both"), "WHAT")
            ->check(CLI::IsMember({"presets", "places"}));
        add(command, "--preset", m_sheet.presets, tr("A row for this preset. May be repeated"), "NAME")
            ->allow_extra_args(false);
        add(command, "--place", m_sheet.places, tr("A row for this place. May be repeated"), "NAME")
            ->allow_extra_args(false);
        add(command, "--size", m_sheet.size, tr("Of each picture; by default 256x144"), "WxH");
    }

    void addGolden() {
        const QString help = tr("Draw a file's bookmarks or typical moments, and compare them with the kept pictures");
        CLI::App* command = addCommand("golden", help, golden, m_golden);
        addFile(command, m_golden.file);
        add(command, "--update", m_golden.update, tr("Keep the new pictures"));
        addAssuming(command, m_golden.choosing);
        addJson(command, m_golden.json);
    }

    void addDoctor() {
        const QString help = tr("Print the version, the graphics driver and a short self-test, for a bug report");
        addJson(addCommand("doctor", help, doctor, m_doctor), m_doctor.json);
    }

    CLI::App m_program{"", "welkin"};
    ResolveOptions m_resolve;
    MetarOptions m_metar;
    SetOptions m_set;
    ImportOptions m_import;
    LooksOptions m_looks;
    CheckOptions m_check;
    RouteOptions m_route;
    ConvertOptions m_convert;
    DiffOptions m_diff;
    DayOptions m_day;
    ForecastOptions m_forecast;
    FindOptions m_find;
    RenderOptions m_render;
    SheetOptions m_sheet;
    GoldenOptions m_golden;
    DoctorOptions m_doctor;
    ExitStatus m_status = ExitStatus::Done;
};

} // namespace
} // namespace welkin::cli

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only a fault in the declarations throws
    // Only the labels of pictures need fonts, which take long to load. Windows has them without a display anyway.
    const auto namesPicture = [](std::string_view word) {
        return word.starts_with("-o") || word.starts_with("--output");
    };
    const bool drawsText = std::any_of(argv + 1, argv + argc, namesPicture);
    if (drawsText && QSysInfo::kernelType() != u"winnt") qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt would warn of a desktop that is missing.
    if (drawsText) QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false\nqt.qpa.*.warning=false"));
    const std::unique_ptr<QCoreApplication> application(drawsText ? new QGuiApplication(argc, argv)
                                                                  : new QCoreApplication(argc, argv));
    welkin::cli::prepareProgram();
    return static_cast<int>(welkin::cli::CommandLine().run(argv));
}
