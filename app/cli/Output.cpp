#include "app/cli/Output.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Paths.h"
#include "model/document/AcceptedFindings.h"
#include "model/engine1681/objects/AmbientEdit.h"
#include "model/project/Formats.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

#include <iostream>

namespace welkin::cli {

void printResult(std::string_view line) {
    std::cout << line << '\n';
}

void printJson(const nlohmann::ordered_json& json) {
    printResult(json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void printRemark(const QString& text) {
    std::cerr << (QCoreApplication::applicationName() + ": " + text + u'\n').toStdString();
}

std::string diagnosticLine(const QString& place, const Diagnostic& diagnostic) {
    return QStringLiteral("%1: %2: %3 [%4]")
        .arg(printable(place), severityText(severityOf(diagnostic.code)), printable(messageOf(diagnostic)),
             fromUtf8(nameOf(diagnostic.code)))
        .toStdString();
}

void printDiagnostic(const QString& place, const Diagnostic& diagnostic) {
    std::cerr << diagnosticLine(place, diagnostic) + '\n';
}

QString placeText(const QString& file, Position position) {
    return QStringLiteral("%1:%2:%3").arg(file, QString::number(position.line), QString::number(position.column));
}

QString placeOf(const Document& document, Span span) {
    return placeText(document.sources()[span.file].path, document.sources().positionOf(span));
}

ExitStatus refusal(const Document& document, const Diagnostic& reason) {
    if (std::ranges::count(document.contents().diagnostics, reason) == 0)
        printDiagnostic(reason.span == Span() ? document.path() : placeOf(document, reason.span), reason);
    return ExitStatus::BadInput;
}

ExitStatus printDiagnostics(const Document& document) {
    const Diagnostics diagnostics = openFindingsOf(document);
    for (const Diagnostic& each : diagnostics) printDiagnostic(placeOf(document, each.span), each);
    return firstError(diagnostics) ? ExitStatus::BadInput : ExitStatus::Done;
}

void printRemarks(Document& document) {
    for (const Diagnostic& each : document.takeRemarks())
        printDiagnostic(each.span == Span() ? document.path() : placeOf(document, each.span), each);
}

QString gameSceneryFolder() {
    return pathFromBytes(qgetenv(sceneryVariable).toStdString());
}

std::unique_ptr<Document> openOrExplain(const std::string& path) {
    auto document = openDocument(pathFromBytes(path), {gameSceneryFolder()});
    if (!document) printDiagnostic(QStringLiteral("welkin"), document.error());
    return document ? std::move(*document) : nullptr;
}

std::optional<Opened> openForAnswers(const std::string& path, const ObjectChoice& choosing) {
    std::unique_ptr<Document> document = openOrExplain(path);
    if (!document) return std::nullopt;
    const ExitStatus status = printDiagnostics(*document);
    if (!document->isReadable()) return std::nullopt;
    DocumentContents contents = document->contents();
    ambient::Objects objects = ambient::objectsOf(contents);
    for (const std::string& assumption : choosing.assumptions) {
        if (const Outcome assumed = ambient::assume(objects, QString::fromStdString(assumption)); !assumed) {
            refusal(*document, assumed.error());
            return std::nullopt;
        }
    }
    contents.setPart(std::move(objects));
    return Opened{std::move(document), std::move(contents), status};
}

LocalTime startOf(const DocumentContents& contents) {
    return contents.start.at(contents.site.zone.toLocal(std::chrono::system_clock::now()));
}

Result<WorldTimeline> worldTimelineOf(const Opened& opened, const ObjectChoice& choosing, ReadingMode reading,
                                      std::uint64_t seed) {
    return WorldTimeline::of(opened.contents, {choosing.object, choosing.place, reading, seed},
                             startOf(opened.contents));
}

} // namespace welkin::cli
