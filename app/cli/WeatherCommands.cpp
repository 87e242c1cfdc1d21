#include "app/cli/Output.h"
#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/text/Lines.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/events/Traces.h"
#include "model/maszyna/events/WeatherCells.h"
#include "model/open77/presets/Presets.h"
#include "model/section/SectionWriter.h"
#include "model/viewing/moment/ConditionsJson.h"
#include "model/weather/metar/ReportBounds.h"
#include "model/weather/metar/ReportExplanation.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/ReportWeather.h"
#include "model/weather/metar/Slips.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

#include <iostream>

namespace welkin::cli {
namespace {

/// As a section that could be pasted into a scenery, with the derived figures in a comment.
void printWeather(const Conditions& conditions, Legacy legacy, Celsius air) {
    const std::string report = metar::writeReport(conditions, air);
    Conditions unlike;
    unlike.visibility = 0; // The visibility is worth stating even at its default.
    printResult(section::sectionText(section::entriesBetween(unlike, conditions), "\n"));
    const auto figure = [](float value) { return QString::number(value, 'g', 5); };
    printResult(QCoreApplication::translate("Cli", "// overcast %1, fog range %2 m, as a report: %3")
                    .arg(figure(legacy.overcast), figure(legacy.fogRange), fromUtf8(report))
                    .toStdString());
}

nlohmann::ordered_json weatherJson(const Conditions& conditions, Legacy legacy, Celsius air) {
    nlohmann::ordered_json json = conditionsJson(conditions, legacy);
    json["report"] = metar::writeReport(conditions, air);
    return json;
}

nlohmann::ordered_json startJson(const DocumentContents& contents) {
    nlohmann::ordered_json json{{"time", nullptr}, {"dayOfYear", nullptr}, {"weatherSections", contents.sectionCount}};
    if (const auto time = contents.start.timeOfDay) json["time"] = clockText(*time);
    if (const auto day = contents.start.day()) json["dayOfYear"] = *day;
    return json;
}

void printExplanation(std::string_view report) {
    for (const metar::Explanation& row : metar::explainReport(excerptOf(report, Encoding::Utf8, report.size()))) {
        const QString meaning = row.meaning.isEmpty() ? row.correction : row.meaning;
        printResult(QStringLiteral("// %1 %2")
                        .arg(row.group.leftJustified(12),
                             row.skipped ? QCoreApplication::translate("Cli", "skipped: %1").arg(meaning) : meaning)
                        .toStdString());
    }
}

/// Where a report stands in standard input. The line is 0 for an argument.
struct ReportPlace {
    std::size_t line = 0;
    std::size_t offset = 0;

    QString at(std::size_t byte) const {
        return line > 0 ? QStringLiteral("<stdin>:%1:%2").arg(line).arg(offset + byte + 1) : QStringLiteral("welkin");
    }
};

bool answerReport(std::string_view text, const metar::RepairedReport& repaired, ReportPlace place,
                  AnswerOptions answering) {
    for (const metar::Repair& repair : repaired.repairs)
        printDiagnostic(
            place.at(repair.begin),
            {repair.cause, {}, repair.arguments(excerptOf(text.substr(repair.begin, repair.end - repair.begin)))});
    const metar::Report report = answering.asGame && repaired.text != text ? metar::readReport(text) : repaired.report;
    Conditions conditions;
    if (report.understood)
        metar::applyReport(report, conditions);
    else
        printDiagnostic(place.at(0), {ReportCode::ReportNotUnderstood, {}, {excerptOf(text)}});
    if (!answering.json && !answering.asGame) printExplanation(text);
    if (answering.json) {
        nlohmann::ordered_json json = weatherJson(conditions, legacyOf(conditions), defaultAirTemperature);
        json["understood"] = report.understood;
        printJson(json);
    } else {
        printWeather(conditions, legacyOf(conditions), defaultAirTemperature);
    }
    return report.understood;
}

/// Gives each report of the text an answer of its own. Tells whether all were understood.
bool answerReports(std::string_view pasted, std::size_t line, AnswerOptions answering) {
    const std::string text = metar::withoutPasteMarks(pasted);
    const metar::RepairedReport whole = metar::repairReport(text);
    if (!whole.holdsSeveral()) return answerReport(text, whole, {line}, answering);
    bool understood = true;
    for (const std::string_view report : metar::splitReports(text)) {
        const ReportPlace place{line, static_cast<std::size_t>(report.data() - text.data())};
        understood &= answerReport(report, metar::repairReport(report), place, answering);
    }
    return understood;
}

/// As a picture of that hour shows it.
Result<WeatherRun> weatherAt(Seconds hour, const DocumentContents& contents, ReadingMode reading) {
    const LocalTime start = startOf(contents);
    const LocalTime asked = dateOf(start) + hour + (isReachedNextDay(contents, start, hour) ? wholeDay : Seconds(0));
    if (presets::shownPresetOf(contents)) {
        return WorldTimeline::of(contents, {.reading = reading}, start).map([&](const WorldTimeline& worldTimeline) {
            const Instant time = worldTimeline.world().instantOf(asked, dateOf(start));
            return WeatherRun(worldTimeline.track(worldTimeline.usualWeather()).conditionsAt(time), std::nullopt,
                              reading);
        });
    }
    scenery::EventPlayer player(contents, reading);
    if (asked >= start) player.playUntil(asked - start);
    return player.cells().run();
}

} // namespace

ExitStatus resolve(const ResolveOptions& options) {
    const std::optional<Seconds> hour = parseClock(options.time.value_or(""));
    if (options.time && !hour) {
        printRemark(QCoreApplication::translate("Cli", "--time takes HH:MM[:SS]."));
        return ExitStatus::WrongUsage;
    }
    const auto document = openOrExplain(options.file);
    if (!document) return ExitStatus::BadInput;
    ExitStatus status = printDiagnostics(*document);
    if (!document->isReadable()) return status;
    if (!document->hasSky()) return refusal(*document, {ViewCode::NoSky});
    DocumentContents contents = document->contents();
    if (!options.preset.empty()) {
        const Result<WeatherSourceId> preset = presetNamed(contents, options.preset);
        if (!preset) return refusal(*document, preset.error());
        contents.meant = contents.asGame = {presets::looksOf(contents).at(preset->name)};
    }
    scenery::WeatherCells cells(contents, options.answering.reading());
    // With some duration, so that what the change passes through is judged too.
    cells.write({.text = options.cell, .seconds = 1});
    const Diagnostics cellFindings = cells.update().diagnostics;
    cells.advance(cells.run().remaining());
    const Result<WeatherRun> run = hour ? weatherAt(*hour, contents, options.answering.reading()) : cells.run();
    if (!run) return refusal(*document, run.error());
    // The game does hold the traces that carry a genus through a change.
    const Conditions shown =
        hour && !options.answering.asGame ? scenery::withoutTraces(run->present()) : run->present();
    nlohmann::ordered_json json = weatherJson(shown, run->legacy(), contents.air());
    json.update(startJson(contents));
    if (const std::uint32_t haze = run->present().hazeColour; haze != plainHaze) json["hazeColour"] = haze;
    if (options.cell) {
        for (const Diagnostic& each : cellFindings) printDiagnostic(QStringLiteral("--cell"), each);
        const bool refused = std::ranges::count(cellFindings, EventCode::CellRefused, &Diagnostic::code) > 0;
        json["accepted"] = !refused;
        if (firstError(cellFindings)) status = ExitStatus::BadInput;
    }
    if (options.answering.json)
        printJson(json);
    else
        printWeather(shown, run->legacy(), contents.air());
    return status;
}

ExitStatus explainReports(const MetarOptions& options) {
    bool understood = true;
    if (!options.report.empty()) {
        understood = answerReports(ascii::join(options.report, " "), 0, options.answering);
    } else {
        std::size_t number = 0;
        for (std::string line; std::getline(std::cin, line);) {
            ++number;
            const std::string_view text = std::string_view(line).substr(lines::markLength(line));
            for (const std::string_view report : ascii::split(text, [](char byte) { return byte == '\r'; }))
                if (report.find_first_not_of(" \t") != std::string_view::npos)
                    understood &= answerReports(report, number, options.answering);
            // Whoever feeds one report at a time is waiting for its answer.
            if (std::cin.rdbuf()->in_avail() <= 0) std::cout.flush();
        }
    }
    return understood ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace welkin::cli
