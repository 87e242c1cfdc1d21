#include "model/engine1681/typescript/TypeScriptFormat.h"

#include "model/base/files/Paths.h"
#include "model/base/files/PlatformDisk.h"
#include "model/base/text/Lines.h"
#include "model/engine1681/objects/FixedObjects.h"
#include "model/engine1681/typescript/TypeScriptDialect.h"
#include "model/engine1681/typescript/TypeScriptFile.h"
#include "model/engine1681/typescript/TypeScriptFolder.h"
#include "model/engine1681/typescript/TypeScriptWriter.h"

#include <QCoreApplication>
#include <QFile>

namespace welkin::typescript {
namespace {

std::unique_ptr<Document> constructScript(const Opening& opening) {
    return isFolderPath(opening.path) ? constructAs<TypeScriptFolder>(opening) : constructAs<TypeScriptFile>(opening);
}

Result<Conversion> writeScript(const Document& source) {
    Conversion conversion;
    const Literal objects =
        Literal::object(ambient::fixedObjects(ambient::objectsOf(source.contents()), conversion.leftBehind));
    conversion.bytes = QByteArray::fromStdString(writeModule(objects));
    return conversion;
}

bool scriptMentionsWeather(const Document& document) {
    return !ambient::objectsOf(document.contents()).empty() ||
           mentionsAny(document.sources().bytes(FileId::Root), {"dayclock", "slotms", "1681-engine", "weathertable"});
}

/// Qt's translations and MPEG's streams are named `.ts` too.
bool isTranslationOrVideo(const QString& path) {
    QFile file;
    const bool isShared = path.endsWith(u".ts", Qt::CaseInsensitive) || path.endsWith(u".mts", Qt::CaseInsensitive);
    if (!isShared || !isOrdinaryFile(path) || !platform::openToRead(file, path)) return false;
    const QByteArray head = file.read(1024);
    const QByteArray text = head.mid(static_cast<qsizetype>(lines::markLength(viewOf(head)))).trimmed();
    const bool isUtf16 = head.startsWith("\xFF\xFE") || head.startsWith("\xFE\xFF");
    return text.startsWith("<?xml") || text.startsWith("<!DOCTYPE") || text.startsWith("<TS") ||
           (head.contains('\0') && !isUtf16);
}

} // namespace

Format scriptFormat() {
    return {.name = QT_TRANSLATE_NOOP("Format", "1681-engine TypeScript"),
            .suffixes = {"ts", "js", "mts", "mjs", "tsx", "jsx"},
            .blank = "import { DayClock } from '1681-engine';\n\n"
                     "export const clock = new DayClock({\n  periodMs: 3600_000,\n  keys: [\n"
                     "    { at: 0, color: 0x101838, alpha: 0.5 },\n    { at: 0.5, color: 0xffffff, alpha: 0 },\n"
                     "    { at: 1, color: 0x101838, alpha: 0.5 },\n  ],\n});\n",
            .topics = {ContentKind::Ambience},
            .construct = constructScript,
            .write = writeScript,
            .dialect = &dialect(),
            .joinsFiles = true,
            .opensFolders = true,
            .mentionsWeather = scriptMentionsWeather,
            .isNamesake = isTranslationOrVideo};
}

} // namespace welkin::typescript
