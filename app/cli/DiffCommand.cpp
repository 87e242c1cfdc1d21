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
#include <set>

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
bool printErrors(const Version& side, const Document& document) {
    bool isSound = true;
    for (const Diagnostic& each : document.contents().diagnostics) {
        if (severityOf(each.code) != Severity::Error) continue;
        printDiagnostic(side.shown(placeOf(document, each.span)), each);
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

Change wholeFile(bool isNew) {
    return {isNew ? Change::Kind::Added : Change::Kind::Removed, QCoreApplication::translate("Cli", "The whole file"),
            isNew ? QCoreApplication::translate("Cli", "added") : QCoreApplication::translate("Cli", "removed")};
}

ExitStatus tellOfLoneFile(const DiffOptions& options) {
    const bool isNew = standsForNoFile(options.before);
    const Version side{pathFromBytes(!options.path.empty() ? options.path : isNew ? options.after : options.before)};
    printChanges({wholeFile(isNew)}, side, side, options);
    return ExitStatus::BadInput;
}

/// Those of two folders' other files, each under its file's name. False if one of them has an error.
bool addChangesOfOtherFiles(const Version& before, const Version& after, review::Changes& changes) {
    std::set<QString> paths;
    for (const Version* side : {&before, &after})
        for (const auto& each : side->otherFiles) paths.insert(each.first);
    bool isSound = true;
    for (const QString& path : paths) {
        const auto documentOf = [&](const Version& side) {
            const auto found = side.otherFiles.find(path);
            if (found == side.otherFiles.end()) return std::shared_ptr<const Document>();
            isSound = printErrors(side, *found->second) && isSound;
            return found->second;
        };
        const std::shared_ptr<const Document> old = documentOf(before);
        const std::shared_ptr<const Document> now = documentOf(after);
        for (Change each : old&& now ? review::changesBetween(*old, *now) : review::Changes{wholeFile(!old)}) {
            each.subject = path + ", " + each.subject;
            each.path = path + u':' + each.path;
            each.span.reset();
            each.sight.reset();
            changes.push_back(std::move(each));
        }
    }
    return isSound;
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
    const bool isOldSound = printErrors(*before, *before->document);
    const bool isSound = printErrors(*after, *after->document) && isOldSound;
    if (!before->document->isReadable() || !after->document->isReadable()) return ExitStatus::BadInput;

    review::Changes changes = review::changesBetween(*before->document, *after->document);
    const bool areOthersSound = addChangesOfOtherFiles(*before, *after, changes);
    printChanges(changes, *before, *after, options);
    const bool isSame = review::meanTheSame(changes);
    if (isSame && !options.json && !options.markdown) {
        const bool hasWeather = review::holdsWeather(*before->document) || review::holdsWeather(*after->document) ||
                                !after->otherFiles.empty();
        printRemark(
            hasWeather
                ? QCoreApplication::translate("Changes", "No change in meaning.")
                : QCoreApplication::translate(
                      "Cli", "Neither side holds any weather. Name the game's folder to see what it does there."));
    }
    if (draws && !drawChanges(changes, *before, *after, *plan)) return ExitStatus::BadInput;
    return isSame && isSound && areOthersSound ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace welkin::cli
