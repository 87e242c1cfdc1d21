#include "app/cli/Output.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Paths.h"
#include "model/project/check/FolderCheck.h"
#include "preview/pixel/UserArtFiles.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <nlohmann/json.hpp>

namespace welkin::cli {
namespace {

/// Gives each file as a repository knows it: without links, and from the root of the checkout, or else from here.
void makePathsRelative(std::vector<Finding>& findings) {
    const QString here = realPathOf(QStringLiteral("."));
    const QString checkout = realPathOf(qEnvironmentVariable("GITHUB_WORKSPACE", QStringLiteral(".")));
    const bool isInCheckout = !checkout.isEmpty() && QString(here + u'/').startsWith(checkout + u'/');
    const QDir root(isInCheckout ? checkout : here);
    for (Finding& each : findings) {
        const QString real = realPathOf(each.file);
        each.file = QDir::cleanPath(root.relativeFilePath(real.isEmpty() ? QDir(here).filePath(each.file) : real));
    }
}

/// An include's path may lead through `..`, which can go unless it follows a link.
void tidyPaths(std::vector<Finding>& findings) {
    for (Finding& each : findings)
        if (const QString clean = QDir::cleanPath(each.file); clean != each.file && isSameFile(clean, each.file))
            each.file = clean;
}

void printFindingAsText(const Finding& finding) {
    printResult(diagnosticLine(placeText(finding.file, finding.position), finding.diagnostic));
}

void printFindingAsJson(const Finding& finding) {
    printJson({{"file", finding.file.toStdString()},
               {"line", finding.position.line},
               {"column", finding.position.column},
               {"severity", severityText(severityOf(finding.diagnostic.code)).toStdString()},
               {"code", nameOf(finding.diagnostic.code)},
               {"message", messageOf(finding.diagnostic).toStdString()}});
}

/// A workflow command of GitHub Actions, escaped so that no text of the user's can end it or start another.
void printFindingForGitHub(const Finding& finding) {
    const auto data = [](QString text) {
        return text.replace(u'%', "%25").replace(u'\r', "%0D").replace(u'\n', "%0A");
    };
    const Code code = finding.diagnostic.code;
    const QString level = severityOf(code) == Severity::Note ? "notice" : severityText(severityOf(code));
    printResult(QStringLiteral("::%1 file=%2,line=%3,col=%4,title=%5::%6")
                    .arg(level, data(finding.file).replace(u':', "%3A").replace(u',', "%2C"),
                         QString::number(finding.position.line), QString::number(finding.position.column),
                         fromUtf8(nameOf(code)), data(printable(messageOf(finding.diagnostic))))
                    .toStdString());
}

/// SARIF reads braces as placeholders, and `[a](b)` as a link.
nlohmann::ordered_json sarifMessage(QString text) {
    return {{"text", text.replace(u'{', "{{").replace(u'}', "}}").replace("](", "] (").toStdString()}};
}

nlohmann::ordered_json sarifRule(Code code) {
    static const QRegularExpression argument(QStringLiteral("%\\d"));
    return {{"id", nameOf(code)},
            {"shortDescription", sarifMessage(QString(code.message().text).replace(argument, QStringLiteral("…")))},
            {"defaultConfiguration", {{"level", severityText(severityOf(code)).toStdString()}}}};
}

nlohmann::ordered_json sarifResult(const Finding& finding, std::ptrdiff_t rule) {
    // A file on another drive has no relative path.
    const QByteArray uri = QDir::isAbsolutePath(finding.file) ? QUrl::fromLocalFile(finding.file).toEncoded()
                                                              : QUrl::toPercentEncoding(finding.file, "/");
    nlohmann::ordered_json location;
    location["physicalLocation"] = {
        {"artifactLocation", {{"uri", uri.toStdString()}}},
        {"region", {{"startLine", finding.position.line}, {"startColumn", finding.position.column}}}};
    return {{"ruleId", nameOf(finding.diagnostic.code)},
            {"ruleIndex", rule},
            {"level", severityText(severityOf(finding.diagnostic.code)).toStdString()},
            {"message", sarifMessage(messageOf(finding.diagnostic))},
            {"locations", nlohmann::ordered_json::array({location})}};
}

void printSarif(const std::vector<Finding>& findings) {
    std::vector<Code> codes;
    auto rules = nlohmann::ordered_json::array();
    auto results = nlohmann::ordered_json::array();
    for (const Finding& each : findings) {
        const std::ptrdiff_t rule = std::ranges::find(codes, each.diagnostic.code) - codes.begin();
        if (rule == std::ssize(codes)) rules.push_back(sarifRule(codes.emplace_back(each.diagnostic.code)));
        results.push_back(sarifResult(each, rule));
    }
    nlohmann::ordered_json run;
    run["tool"]["driver"] = {{"name", "Welkin"}, {"version", WELKIN_VERSION}, {"rules", std::move(rules)}};
    run["columnKind"] = "utf16CodeUnits";
    run["results"] = std::move(results);
    printJson(
        {{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
         {"version", "2.1.0"},
         {"runs", nlohmann::ordered_json::array({std::move(run)})}});
}

} // namespace

ExitStatus check(const CheckOptions& options) {
    QStringList paths;
    for (const std::string& file : options.files) paths << pathFromBytes(file);
    const Repairs repairs = options.fix ? Repairs::Make : Repairs::Leave;
    std::vector<Finding> findings = checkFolders(paths, repairs, gameSceneryFolder(), checkPictures);
    options.format.empty() ? tidyPaths(findings) : makePathsRelative(findings);
    if (options.format == "sarif")
        printSarif(findings);
    else if (options.format == "github")
        std::ranges::for_each(findings, printFindingForGitHub);
    else
        std::ranges::for_each(findings, options.json ? printFindingAsJson : printFindingAsText);
    const auto isNote = [](const Finding& each) { return severityOf(each.diagnostic.code) == Severity::Note; };
    return std::ranges::all_of(findings, isNote) ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace welkin::cli
