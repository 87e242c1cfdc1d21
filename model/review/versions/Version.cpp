#include "model/review/versions/Version.h"

#include "model/base/diagnostics/codes/RevisionCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/project/Formats.h"
#include "model/review/versions/Revision.h"

#include <QRegularExpression>

namespace welkin::review {
namespace {

/// A file that is gone may have taken its folders with it.
QString nearestFolderOf(QString path) {
    while (!isFolder(path) && QFileInfo(path).path() != path) path = QFileInfo(path).path();
    return path;
}

/// Where the revision's copy of `path` is. Empty if it has none.
QString fetchedCopy(Revision& revision, const QString& path, bool startsHere) {
    for (const QString& start : {startsHere ? revision.here() : revision.top(), revision.here()}) {
        QString copy = QDir::cleanPath(start + u'/' + path);
        revision.fetch(copy);
        if ((copy + u'/').startsWith(revision.top() + u'/') && pathExists(copy)) return copy;
    }
    return {};
}

/// A folder without scripts is an empty game, since its other files still count.
Result<std::unique_ptr<Document>> openToCompare(const QString& path, const Folders& folders) {
    auto document = openDocument(path, folders);
    if (document || document.error().code != TypeScriptCode::NoScripts) return document;
    return makeDocument(**knownFormatOf(gameFileOf(path)), {}, {});
}

Result<std::unique_ptr<Document>> openCopy(const QString& copy, const Folders& folders) {
    if (const QString suffix = fromUtf8(welkin_json::suffix); copy.endsWith(suffix))
        folders.supply->fetch(copy.chopped(suffix.size()));
    folders.supply->fetch(companionPathOf(gameFileOf(copy)));
    auto document = openToCompare(copy, folders);
    if (!document || ambient::picturePathsIn((*document)->welkinJson()).empty()) return document;
    // Only now is it known which pictures it has just missed.
    for (const QString& used : ambient::filesUsedBy(**document)) folders.supply->fetch(used);
    return openDocument(copy, folders);
}

bool isSharedInclude(const Format& format, const QString& path) {
    return format.sharedIncludes && format.sharedIncludes->isInclude(path);
}

void listOtherFiles(const QString& folder, const QString& inside, FileSupply* supply, QStringList& found) {
    for (const auto& [name, kind] : entriesIn(QDir(folder).filePath(inside), supply)) {
        if (name.startsWith(u'.') || name == u"node_modules") continue;
        const QString path = inside + name;
        if (kind == FolderEntry::Kind::Folder) listOtherFiles(folder, path + u'/', supply, found);
        const Format* format = kind == FolderEntry::Kind::File ? formatOf(name) : nullptr;
        if (format && !format->opensFolders && !isSharedInclude(*format, name)) found << path;
    }
}

Outcome addOtherFiles(Version& version, const QString& folder, const Folders& folders) {
    QStringList paths;
    if (isFolder(folder)) listOtherFiles(folder, {}, folders.supply.get(), paths);
    for (const QString& inside : paths) {
        // A companion is read with its file.
        if (const QString owner = inside.chopped(QFileInfo(inside).suffix().size() + 1);
            companionPathOf(owner) == inside && formatOf(owner))
            continue;
        const QString path = QDir(folder).filePath(inside);
        if (folders.supply) folders.supply->fetch(path);
        if (const auto isNamesake = formatOf(path)->isNamesake; isNamesake && isNamesake(path)) continue;
        auto document = folders.supply ? openCopy(path, folders) : openDocument(path, folders);
        if (!document) return tl::make_unexpected(document.error());
        if (holdsWeather(**document)) version.otherFiles[inside] = std::move(*document);
    }
    return {};
}

/// The first of `wholes` that has `path` among its files, with those bytes there. Null if none has.
std::unique_ptr<Document> firstWith(const QStringList& wholes, const QString& path, const QByteArray& bytes,
                                    const Folders& folders) {
    for (const QString& each : wholes) {
        auto whole = openDocument(each, folders);
        if (!whole) continue;
        for (const FileId file : (*whole)->sources().ids()) {
            if (!isSameFile((*whole)->sources()[file].path, path)) continue;
            (*whole)->reload(file, bytes);
            return std::move(*whole);
        }
    }
    return nullptr;
}

Result<std::unique_ptr<Document>> documentAt(const QString& path, const QByteArray& bytes, const Folders& folders) {
    const QStringList game{QStringLiteral(".")};
    const QString root = gameFileOf(path);
    const Result<const Format*> format = knownFormatOf(root);
    if (!format) {
        if (std::unique_ptr<Document> importer = firstWith(game, path, bytes, folders)) return importer;
        return tl::make_unexpected(format.error());
    }
    if (isSharedInclude(**format, path)) {
        const SharedIncludes& includes = *(*format)->sharedIncludes;
        FolderListings listings;
        const QStringList wholes = includes.wholeFilesIn(listings, includes.homeOf(listings, path));
        if (std::unique_ptr<Document> user = firstWith(wholes, path, bytes, folders)) return user;
    }
    const bool isCompanion = root != path;
    const Result<QByteArray> text = !isCompanion ? bytes : isFolderPath(root) ? QByteArray() : readFile(root);
    if (!text) return tl::make_unexpected(text.error());
    std::unique_ptr<Document> document = makeDocument(**format, root, *text, folders);
    if (const auto companion = isCompanion ? bytes : readFile(companionPathOf(root));
        companion && (*format)->takesCompanion)
        document->attachCompanion(*companion);
    if (!isCompanion && (*format)->opensFolders && treesOf(document->contents()).empty())
        if (std::unique_ptr<Document> importer = firstWith(game, path, bytes, folders)) return importer;
    return document;
}

} // namespace

std::optional<RevisionPath> revisionPathOf(const QString& typed) {
    static const QRegularExpression absolute(QStringLiteral(R"(^([A-Za-z]:)?[/\\])"));
    // A revision such as `main@{10:30}` has colons of its own.
    static const QRegularExpression parts(QStringLiteral(R"(^((?:[^:{]|\{[^}]*\})+):(.*)$)"));
    const QRegularExpressionMatch match = parts.match(typed);
    if (typed.contains(absolute) || !match.hasMatch()) return std::nullopt;
    return RevisionPath{match.captured(1), match.captured(2)};
}

bool holdsWeather(const Document& document) {
    return !document.format().mentionsWeather || document.format().mentionsWeather(document);
}

Result<Version> openVersion(const QString& typed, const Folders& folders) {
    if (const auto parts = revisionPathOf(typed); parts && !pathExists(typed)) return openRevision(*parts, folders);
    return openToCompare(typed, folders).and_then([&](std::unique_ptr<Document>&& document) {
        Version version{typed, std::move(document)};
        return addOtherFiles(version, typed, folders).map([&] { return version; });
    });
}

Result<Version> openRevision(const RevisionPath& wanted, Folders folders) {
    const QString path = QDir::fromNativeSeparators(wanted.path);
    const bool isAbsolute = QDir::isAbsolutePath(path);
    const QString folder = isAbsolute ? nearestFolderOf(path) : QStringLiteral(".");
    const auto revision = Revision::open(wanted.revision, folder);
    if (!revision) return tl::make_unexpected(revision.error());
    const QString rest = isAbsolute ? path.mid(folder.size()) : path;
    const QString copy = fetchedCopy(**revision, rest, isAbsolute || path == u"." || path.startsWith(u"./"));
    folders.supply = *revision;
    auto document =
        copy.isEmpty() ? refuse(RevisionCode::NotInRevision, {wanted.revision, wanted.path}) : openCopy(copy, folders);
    Version version{wanted.revision + u':' + wanted.path, nullptr, (*revision)->top() + u'/', wanted.revision + u':'};
    Outcome opened = document.and_then([&](std::unique_ptr<Document>& read) {
        // The files stay for as long as anyone has the document.
        version.document = {read.release(), [kept = *revision](const Document* done) { delete done; }};
        return addOtherFiles(version, copy, folders);
    });
    if (const Outcome whole = (*revision)->finish(); !whole) return tl::make_unexpected(whole.error());
    if (opened) return version;
    for (QString& each : opened.error().arguments) each = version.shown(each);
    return tl::make_unexpected(opened.error());
}

Result<Version> openInPlaceOf(const QString& file, const QString& path, const Folders& folders) {
    return readFile(file)
        .and_then([&](const QByteArray& bytes) { return documentAt(path, bytes, folders); })
        .map([&](std::unique_ptr<Document>&& document) {
            return Version{path, std::move(document)};
        });
}

} // namespace welkin::review
