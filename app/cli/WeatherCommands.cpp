#include "app/cli/Console.h"
#include "model/checks/codes/EventCodes.h"
#include "model/checks/codes/ReportCodes.h"
#include "model/checks/codes/ViewCodes.h"
#include "model/document/PlainText.h"
#include "model/formats/ConditionsJson.h"
#include "model/formats/metar/ReportExplanation.h"
#include "model/formats/metar/ReportRepair.h"
#include "model/formats/metar/ReportWeather.h"
#include "model/formats/scenery/Rehearsal.h"
#include "model/formats/scenery/SectionWriter.h"
#include "model/text/Lines.h"
#include "model/text/Numbers.h"

#include <QCoreApplication>

#include <iostream>

namespace welkin::cli {
namespace {

/// As a section that could be pasted into a scenery, with the derived figures in a comment.
void printWeather(const Conditions& conditions, Legacy legacy, const std::string& report) {
    Conditions unlike;
    unlike.visibility = 0; // The visibility is worth stating even at its default.
    printResult(scenery::sectionText(scenery::entriesBetween(unlike, conditions), "\n"));
    const auto figure = [](float value) { return QString::number(value, 'g', 5); };
    printResult(QCoreApplication::translate("Cli", "// overcast %1, fog range %2 m, as a report: %3")
                    .arg(figure(legacy.overcast), figure(legacy.fogRange), fromUtf8(report))
                    .toStdString());
}

/// `moreJson` holds further members, each after a comma.
void answer(const Conditions& conditions, Legacy legacy, Celsius air, Answering answering,
            const std::string& moreJson) {
    const std::string report = metar::writeReport(conditions, air);
    if (!answering.json) return printWeather(conditions, legacy, report);
    printResult('{' + conditionsJsonMembers(conditions, legacy) + R"(,"report":")" + report + '"' + moreJson + '}');
}

std::string startJson(const Project& project) {
    const Start& start = project.start;
    const auto day = start.day();
    return R"(,"time":)" + (start.timeOfDay ? '"' + clockText(*start.timeOfDay) + '"' : "null") + R"(,"dayOfYear":)" +
           (day ? std::to_string(*day) : "null") + R"(,"weatherSections":)" + std::to_string(project.sectionCount);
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

/// `line` is that of standard input, or 0.
bool answerReport(std::string_view pasted, std::size_t line, Answering answering) {
    const std::string text = withPlainSpaces(pasted);
    const auto complain = [&](Code code, std::size_t begin, std::size_t end) {
        const QString place =
            line > 0 ? QStringLiteral("<stdin>:%1:%2").arg(line).arg(begin + 1) : QStringLiteral("welkin");
        printDiagnostic(place, {code, {}, {excerptOf(text.substr(begin, end - begin))}});
    };
    const metar::RepairedReport repaired = metar::repairReport(text);
    for (const metar::Repair& repair : repaired.repairs) complain(repair.cause, repair.begin, repair.end);
    const metar::Report report = answering.asGame && repaired.text != text ? metar::readReport(text) : repaired.report;
    Conditions conditions;
    if (report.understood)
        metar::applyReport(report, conditions);
    else
        complain(ReportCode::ReportNotUnderstood, 0, text.size());
    if (!answering.json && !answering.asGame) printExplanation(text);
    answer(conditions, legacyOf(conditions), defaultAirTemperature, answering,
           report.understood ? R"(,"understood":true)" : R"(,"understood":false)");
    return report.understood;
}

} // namespace

ExitStatus resolve(const ResolveOptions& options) {
    const auto document = openOrExplain(options.file);
    if (!document) return ExitStatus::BadInput;
    ExitStatus status = printDiagnostics(*document);
    if (!document->isReadable()) return status;
    if (!document->hasSky()) return refusal(*document, {ViewCode::NoSky});
    Project project = document->project();
    if (!options.preset.empty()) {
        const Result<Showing> preset = presetNamed(project, options.preset);
        if (!preset) return refusal(*document, preset.error());
        project.meant = project.asGame = {project.looks.at(preset->name)};
        project.atmo.reset();
    }
    // With some duration, so that what the change passes through is judged too.
    const auto state = scenery::rehearse({.change = {.text = options.cell, .seconds = 1}, .progress = 1}, project,
                                         options.answering.reading());
    std::string moreJson = startJson(project);
    if (const std::uint32_t haze = state.run.present().hazeColour; haze != plainHaze)
        moreJson += R"(,"hazeColour":)" + std::to_string(haze);
    if (options.cell) {
        for (const Diagnostic& each : state.diagnostics) printDiagnostic(QStringLiteral("--cell"), each);
        const bool refused = std::ranges::count(state.diagnostics, EventCode::CellRefused, &Diagnostic::code) > 0;
        moreJson += refused ? R"(,"accepted":false)" : R"(,"accepted":true)";
        if (firstError(state.diagnostics)) status = ExitStatus::BadInput;
    }
    answer(state.run.present(), state.run.legacy(), project.air(), options.answering, moreJson);
    return status;
}

ExitStatus explainReports(const MetarOptions& options) {
    bool understood = true;
    if (!options.report.empty()) {
        understood = answerReport(ascii::join(options.report, " "), 0, options.answering);
    } else {
        std::size_t number = 0;
        for (std::string line; std::getline(std::cin, line);) {
            ++number;
            const std::string_view text = std::string_view(line).substr(lines::markLength(line));
            for (const std::string_view report : ascii::split(text, [](char byte) { return byte == '\r'; }))
                if (report.find_first_not_of(" \t") != std::string_view::npos)
                    understood &= answerReport(report, number, options.answering);
            // Whoever feeds one report at a time is waiting for its answer.
            if (std::cin.rdbuf()->in_avail() <= 0) std::cout.flush();
        }
    }
    return understood ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace welkin::cli
