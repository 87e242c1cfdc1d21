#include "app/cli/LookCommands.h"
#include "app/cli/Output.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Numbers.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/maszyna/keys/KeyAtHour.h"
#include "model/project/Conversion.h"
#include "model/project/LookEdit.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace welkin::cli {
namespace {

/// The key that `--time` and `--over` name.
struct KeyHour {
    Seconds hour;
    std::optional<Seconds> length;
};

/// Nothing, after a remark, if they are wrongly given.
std::optional<KeyHour> keyHourOf(const std::string& time, const std::optional<std::string>& over) {
    const std::optional<Seconds> hour = parseClock(time);
    const std::optional<float> seconds = parseNumber(over.value_or("0"));
    if (hour && seconds >= 0) return KeyHour{*hour, over ? std::optional(Seconds(*seconds)) : std::nullopt};
    printRemark(hour ? QCoreApplication::translate("Cli", "--over takes a number of seconds, 0 or more.")
                     : QCoreApplication::translate("Cli", "--time takes HH:MM[:SS]."));
    return std::nullopt;
}

Outcome setValue(Document& document, const std::optional<KeyHour>& at, const QString& key, const QStringList& values) {
    return at ? scenery::setAtHour(document, at->hour, at->length, key, values) : document.set(key, values);
}

Outcome setLook(Document& document, const std::optional<KeyHour>& at, const QString& key, const Look& look) {
    if (!at) return looks::setByPath(document, key, look.weather());
    return scenery::editAtHour(document, at->hour, at->length, [&](const std::optional<scenery::KeyId>& id) {
        return looks::setByPath(document, key, look.weather(), id);
    });
}

} // namespace

ExitStatus set(const SetOptions& options) {
    const std::optional<KeyHour> at = options.time ? keyHourOf(*options.time, options.over) : std::nullopt;
    if (options.time && !at) return ExitStatus::WrongUsage;
    QStringList values;
    for (const std::string& value : options.values) values << QString::fromStdString(value).trimmed();
    const QString key = QString::fromStdString(options.key);
    std::optional<Look> look;
    if (looks::isLookPath(key)) {
        look = findLookOrExplain(values);
        if (!look) return ExitStatus::BadInput;
    }
    std::unique_ptr<Document> document;
    Outcome outcome;
    // Where another program has saved first, the edit is made again in its text.
    constexpr int mostAttempts = 20;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        document = openOrExplain(options.file);
        if (!document) return ExitStatus::BadInput;
        if (options.everywhere) document->setSharedValues(SharedValues::Change);
        outcome = look ? setLook(*document, at, key, *look) : setValue(*document, at, key, values);
        const bool writesOneFile = document->modifiedFiles().size() == 1;
        if (outcome) outcome = document->saveAll();
        if (outcome || outcome.error().code != FileCode::ChangedOnDisk || !writesOneFile) break;
    }
    printDiagnostics(*document);
    const ExitStatus status = outcome ? ExitStatus::Done : refusal(*document, outcome.error());
    printRemarks(*document);
    return status;
}

ExitStatus convertFile(const ConvertOptions& options) {
    const auto document = openOrExplain(options.input);
    if (!document) return ExitStatus::BadInput;
    printDiagnostics(*document);
    const QString output = QString::fromStdString(options.output);
    const QFileInfo existing(output);
    if (!options.force && (existing.exists() || existing.isSymLink()))
        return refusal(*document, {FileCode::OutputExists, {}, {output}});
    if (const Outcome allowed = checkIsNoInput(output, ambient::filesUsedBy(*document)); !allowed)
        return refusal(*document, allowed.error());
    const auto converted =
        knownFormatOf(output).and_then([&](const Format* format) { return convert(*document, *format); });
    if (!converted) return refusal(*document, converted.error());
    if (const Outcome written = writeFile(output, converted->bytes); !written)
        return refusal(*document, written.error());
    if (!converted->leftBehind.isEmpty())
        printDiagnostic(document->path(), {FileCode::LeftBehind, {}, {output, converted->leftBehind.join(u", ")}});
    return ExitStatus::Done;
}

} // namespace welkin::cli
