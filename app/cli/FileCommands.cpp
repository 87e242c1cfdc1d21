#include "app/cli/Console.h"
#include "model/checks/Messages.h"
#include "model/checks/Repairing.h"
#include "model/document/Disk.h"
#include "model/formats/Conversion.h"
#include "model/formats/literals/Json.h"

#include <QFileInfo>

namespace welkin::cli {
namespace {

void printFinding(const QString& file, Position position, const Diagnostic& finding, bool json) {
    if (!json) return printResult(diagnosticLine(placeText(file, position), finding));
    constexpr std::array severities{"note", "warning", "error"};
    printResult(R"({"file":)" + json::quoted(file.toStdString()) + R"(,"line":)" + std::to_string(position.line) +
                R"(,"column":)" + std::to_string(position.column) + R"(,"severity":")" +
                severities.at(static_cast<std::size_t>(severityOf(finding.code))) + R"(","code":)" +
                json::quoted(nameOf(finding.code)) + R"(,"message":)" + json::quoted(messageOf(finding).toStdString()) +
                '}');
}

/// Whether the file is free of warnings and errors.
bool checkFile(const QString& path, const CheckOptions& options) {
    const auto opened = openDocument(path);
    if (!opened) {
        printFinding(path, {}, opened.error(), options.json);
        return false;
    }
    Document& document = **opened;
    Diagnostics findings = document.project().diagnostics;
    if (options.fix && repairAll(document)) {
        const Outcome saved = document.save(FileId::Root);
        if (!saved) document.undo(document.takeChange());
        findings = document.project().diagnostics;
        if (!saved) findings.push_back(saved.error());
    }
    const Sources& sources = document.sources();
    for (const Diagnostic& each : findings)
        printFinding(sources[each.span.file].path, sources.positionOf(each.span), each, options.json);
    return std::ranges::all_of(findings,
                               [](const Diagnostic& each) { return severityOf(each.code) == Severity::Note; });
}

} // namespace

ExitStatus set(const SetOptions& options) {
    const auto document = openOrExplain(options.file);
    if (!document) return ExitStatus::BadInput;
    QStringList values;
    for (const std::string& value : options.values) values << QString::fromStdString(value).trimmed();
    const Outcome outcome = document->set(QString::fromStdString(options.key), values).and_then([&] {
        return document->modifiedFiles().empty() ? Outcome() : document->save(FileId::Root);
    });
    printDiagnostics(*document);
    if (!outcome) return refusal(*document, outcome.error());
    for (const Diagnostic& each : document->takeRemarks()) printDiagnostic(placeOf(*document, each.span), each);
    return ExitStatus::Done;
}

ExitStatus check(const CheckOptions& options) {
    bool clean = true;
    for (const std::string& file : options.files) clean &= checkFile(QString::fromStdString(file), options);
    return clean ? ExitStatus::Done : ExitStatus::BadInput;
}

ExitStatus convertFile(const ConvertOptions& options) {
    const auto document = openOrExplain(options.input);
    if (!document) return ExitStatus::BadInput;
    printDiagnostics(*document);
    const QString output = QString::fromStdString(options.output);
    const QFileInfo existing(output);
    if (!options.force && (existing.exists() || existing.isSymLink()))
        return refusal(*document, {Code::OutputExists, {}, {output}});
    for (const FileId file : document->sources().ids())
        if (existing == QFileInfo(document->sources()[file].path))
            return refusal(*document, {Code::WouldOverwriteInput, {}, {output}});
    const auto converted =
        knownFormatOf(output).and_then([&](const Format* format) { return convert(*document, *format); });
    if (!converted) return refusal(*document, converted.error());
    if (const Outcome written = writeFile(output, converted->bytes); !written)
        return refusal(*document, written.error());
    if (!converted->leftBehind.isEmpty())
        printDiagnostic(document->path(), {Code::LeftBehind, {}, {output, converted->leftBehind.join(u", ")}});
    return ExitStatus::Done;
}

} // namespace welkin::cli
