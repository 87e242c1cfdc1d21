#include "model/project/Formats.h"

#include "model/base/Log.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/typescript/TypeScriptFormat.h"
#include "model/maszyna/SceneryFormat.h"
#include "model/open77/lua/ConfigFormat.h"
#include "model/project/welkin/WelkinFormat.h"

namespace welkin {

FormatList formats() {
    static const std::array table{
        scenery::sceneryFormat(),
        welkinFormat(),
        typescript::scriptFormat(),
        lua::configFormat(),
    };
    return table;
}

const Format& ownFormat() {
    return *formatOf(fromUtf8(welkin_json::suffix));
}

const Format* formatOf(const QString& path, FormatList list) {
    const auto found = std::ranges::find_if(
        list, [&](const Format& each) { return isFolderPath(path) ? each.opensFolders : each.hasSuffixOf(path); });
    return found == list.end() ? nullptr : &*found;
}

Result<const Format*> knownFormatOf(const QString& path, FormatList list) {
    if (const Format* format = formatOf(path, list)) return format;
    QStringList known;
    for (const Format& each : list) known << each.patterns();
    return refuse(FileCode::UnknownFormat, {path, known.join(u' ')});
}

QString gameFileOf(const QString& path, FormatList list) {
    if (isFolder(path)) return isFolderPath(path) ? path : path + u'/';
    if (path == fromUtf8(welkin_json::suffix)) return gameFileOf("./" + path, list);
    const QString owner = path.chopped(std::min<qsizetype>(path.size(), welkin_json::suffix.size()));
    const Format* format = companionPathOf(owner) == path ? formatOf(owner, list) : nullptr;
    return format && format->takesCompanion && pathExists(owner) ? owner : path;
}

std::unique_ptr<Document> makeDocument(const Format& format, const QString& path, const QByteArray& bytes,
                                       const Folders& folders) {
    qCDebug(documentLog) << "reading" << path << "of" << bytes.size() << "bytes as" << format.name;
    return format.construct({format, path, bytes, folders, readWelkinParts});
}

Result<std::unique_ptr<Document>> openDocument(const QString& path, const Folders& folders, FormatList list) {
    const QString root = gameFileOf(path, list);
    auto document = knownFormatOf(root, list).and_then([&](const Format* format) {
        const Result<QByteArray> text = isFolderPath(root) ? QByteArray() : readFile(root);
        return text.map([&](const QByteArray& bytes) { return makeDocument(*format, root, bytes, folders); });
    });
    // A folder that has no file to show is not worth opening.
    if (document && (*document)->isFolder() && !(*document)->isReadable())
        if (const Diagnostic& error = (*document)->contents().diagnostics.front(); error.span.file == FileId::Root)
            return tl::make_unexpected(error);
    if (!document || !(*document)->format().takesCompanion || !pathExists(companionPathOf(root))) return document;
    return readFile(companionPathOf(root)).map([&](const QByteArray& bytes) {
        (*document)->attachCompanion(bytes);
        return std::move(*document);
    });
}

} // namespace welkin
