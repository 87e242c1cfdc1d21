#include "app/cli/Console.h"

#include "model/checks/Messages.h"
#include "model/formats/Formats.h"

#include <iostream>

namespace welkin::cli {

void printResult(std::string_view line) {
    std::cout << line << '\n';
}

void printRemark(const QString& text) {
    std::cerr << "welkin: " + text.toStdString() + '\n';
}

void printDiagnostic(const QString& place, const Diagnostic& diagnostic) {
    std::cerr << QStringLiteral("%1: %2: %3 [%4]\n")
                     .arg(place, severityText(severityOf(diagnostic.code)), messageOf(diagnostic),
                          fromUtf8(nameOf(diagnostic.code)))
                     .toStdString();
}

QString placeOf(const Document& document, Span span) {
    const Position position = document.sources().positionOf(span);
    return QStringLiteral("%1:%2:%3")
        .arg(document.sources()[span.file].path, QString::number(position.line), QString::number(position.column));
}

ExitStatus printDiagnostics(const Document& document) {
    const Diagnostics& diagnostics = document.project().diagnostics;
    for (const Diagnostic& each : diagnostics) printDiagnostic(placeOf(document, each.span), each);
    return firstError(diagnostics) ? ExitStatus::BadInput : ExitStatus::Done;
}

std::unique_ptr<Document> openOrExplain(const std::string& path) {
    auto document = openDocument(QString::fromStdString(path));
    if (!document) printDiagnostic(QStringLiteral("welkin"), document.error());
    return document ? std::move(*document) : nullptr;
}

} // namespace welkin::cli
