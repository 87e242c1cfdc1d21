#include "app/cli/DiffCommand.h"

#include "app/cli/Output.h"
#include "app/cli/RenderPlan.h"
#include "model/base/diagnostics/Attempt.h"
#include "model/base/files/Paths.h"
#include "model/review/Diff.h"
#include "model/review/Markdown.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

#include <future>

namespace welkin::cli {
namespace {

using review::Change;
using review::Version;

Result<Version> openSide(const std::string& typed, const DiffOptions& options) {
    const Folders folders{gameSceneryFolder()};
    if (options.path.empty()) return review::openVersion(pathFromBytes(typed), folders);
    return review::openInPlaceOf(pathFromBytes(typed), pathFromBytes(options.path), folders);
}

/// What git's difftool hands over for the missing side of a file that was added or deleted.
bool standsForNoFile(const std::string& typed) {
    return typed == "/dev/null" || typed == "nul";
}

/// Tells whether it has none. Warnings are left to `check`.
bool printErrors(const Version& side) {
    bool isSound = true;
    for (const Diagnostic& each : side.document->contents().diagnostics) {
        if (severityOf(each.code) != Severity::Error) continue;
        printDiagnostic(side.shown(placeOf(*side.document, each.span)), each);
        isSound = false;
    }
    return isSound;
}

nlohmann::ordered_json jsonOf(const Change& change, const Version& after) {
    constexpr std::array kinds{"changed", "added", "removed", "mayDiffer", "notCompared"};
    const auto value = [](const QString& text) {
        return text.isEmpty() ? nlohmann::ordered_json() : nlohmann::ordered_json(text.toStdString());
    };
    nlohmann::ordered_json json{{"kind", kinds.at(static_cast<std::size_t>(change.kind))},
                                {"path", change.path.toStdString()},
                                {"old", value(change.before)},
                                {"new", value(change.after)},
                                {"text", review::lineOf(change).toStdString()}};
    if (change.span) {
        json["file"] = after.shown(after.document->sources()[change.span->file].path).toStdString();
        json["line"] = after.document->sources().positionOf(*change.span).line;
    }
    return json;
}

void printChanges(const review::Changes& changes, const Version& before, const Version& after,
                  const DiffOptions& options) {
    if (options.markdown) return printResult(review::markdownOf(changes, before.name, after.name).toStdString());
    // Git's difftool does not say which file it has come to.
    if (!options.path.empty() && !options.json && !changes.empty()) printResult(printable(after.name).toStdString());
    for (const Change& each : changes) {
        if (options.json)
            printJson(jsonOf(each, after));
        else
            printResult((options.path.empty() ? "" : "  ") + printable(review::lineOf(each)).toStdString());
    }
}

ExitStatus tellOfLoneFile(const DiffOptions& options) {
    const bool isNew = standsForNoFile(options.before);
    const Version side{pathFromBytes(!options.path.empty() ? options.path : isNew ? options.after : options.before)};
    const Change change{
        isNew ? Change::Kind::Added : Change::Kind::Removed, QCoreApplication::translate("Cli", "The whole file"),
        isNew ? QCoreApplication::translate("Cli", "added") : QCoreApplication::translate("Cli", "removed")};
    printChanges({change}, side, side, options);
    return ExitStatus::BadInput;
}

bool holdsWeather(const Document& document) {
    return !document.format().mentionsWeather || document.format().mentionsWeather(document);
}

} // namespace

ExitStatus diff(const DiffOptions& options) {
    const bool draws = !options.picture.output.empty();
    const auto plan = draws ? RenderPlan::from(options.picture) : RenderPlan();
    if (!plan) {
        printRemark(plan.error());
        return ExitStatus::WrongUsage;
    }
    if (standsForNoFile(options.before) != standsForNoFile(options.after)) return tellOfLoneFile(options);

    auto opening =
        std::async(std::launch::async, [&] { return attempt([&] { return openSide(options.before, options); }); });
    const Result<Version> after = openSide(options.after, options);
    const Result<Version> before = opening.get();
    for (const Result<Version>* side : {&before, &after})
        if (!*side) printDiagnostic(QStringLiteral("welkin"), side->error());
    if (!before || !after) return ExitStatus::BadInput;
    const bool isOldSound = printErrors(*before);
    const bool isSound = printErrors(*after) && isOldSound;
    if (!before->document->isReadable() || !after->document->isReadable()) return ExitStatus::BadInput;

    const review::Changes changes = review::changesBetween(*before->document, *after->document);
    printChanges(changes, *before, *after, options);
    const bool isSame = review::meanTheSame(changes);
    if (isSame && !options.json && !options.markdown) {
        const bool hasWeather = holdsWeather(*before->document) || holdsWeather(*after->document);
        printRemark(
            hasWeather
                ? QCoreApplication::translate("Changes", "No change in meaning.")
                : QCoreApplication::translate(
                      "Cli", "Neither side holds any weather. Name the game's folder to see what it does there."));
    }
    if (draws && !drawChanges(changes, *before, *after, *plan)) return ExitStatus::BadInput;
    return isSame && isSound ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace welkin::cli
