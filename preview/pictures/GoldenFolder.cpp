#include "preview/pictures/GoldenFolder.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Entries.h"
#include "model/base/files/Paths.h"
#include "preview/pictures/PictureFile.h"

#include <QCoreApplication>
#include <QDir>

namespace welkin {
namespace {

constexpr auto oldEnding = ".old.png";
constexpr auto newEnding = ".new.png";
constexpr auto differenceEnding = ".diff.png";
constexpr auto ignoreFileName = "/.gitignore";

/// The views that have a file with that ending in the folder.
QStringList goldenNamesIn(const QString& folder, const QString& ending) {
    QStringList names;
    for (const FolderEntry& entry : entriesOf(folder).value_or(std::vector<FolderEntry>()))
        if (entry.name.endsWith(ending) && isGoldenName(entry.name.chopped(ending.size())))
            names << entry.name.chopped(ending.size());
    names.sort();
    return names;
}

Outcome removeOrRefuse(const QString& path) {
    return removeFile(path).map_error([&](const QString& why) {
        return Diagnostic{FileCode::CannotSave, {}, {path, why}};
    });
}

/// Makes the file's folder. A link that came with someone's commit must not lead the writing elsewhere.
Outcome makeRoomFor(const QString& path) {
    const QFileInfo file(path);
    if (!QDir().mkpath(file.path()))
        return refuse(FileCode::CannotSave, {path, QCoreApplication::translate("Golden", "its folder cannot be made")});
    return file.isSymLink() ? removeOrRefuse(path) : Outcome();
}

} // namespace

GoldenFolder::GoldenFolder(const Document& document)
    : m_path(document.isFolder() ? QDir::cleanPath(document.path() + "welkin.golden") : document.path() + ".golden") {}

QString GoldenFolder::pathOf(const QString& name) const {
    return m_path + u'/' + name + ".png";
}

QString GoldenFolder::changesPath() const {
    return m_path + "/changed";
}

QStringList GoldenFolder::keptNames() const {
    return goldenNamesIn(m_path, QStringLiteral(".png"));
}

QImage GoldenFolder::kept(const QString& name) const {
    return QImage::fromData(readFile(pathOf(name)).value_or(QByteArray()), "png");
}

Outcome GoldenFolder::keep(const GoldenView& view, const QImage& picture) const {
    const QString path = pathOf(view.name);
    return makeRoomFor(path).and_then([&] { return saveBarePicture(picture, path, {&view.shot, 1}); });
}

Outcome GoldenFolder::discard(const QString& name) const {
    return removeOrRefuse(pathOf(name));
}

Outcome GoldenFolder::clearChanges() const {
    const QString folder = changesPath();
    if (QFileInfo(folder).isSymLink()) return removeOrRefuse(folder);
    for (const char* ending : {oldEnding, newEnding, differenceEnding})
        for (const QString& name : goldenNamesIn(folder, ending))
            if (Outcome removed = removeOrRefuse(folder + u'/' + name + ending); !removed) return removed;
    if (!isFolder(folder)) return {};
    return removeOrRefuse(folder + ignoreFileName).map([&] { QDir().rmdir(folder); });
}

Outcome GoldenFolder::leaveChange(const GoldenView& view, const QImage& picture, const QImage& difference) const {
    const QString stem = changesPath() + u'/' + view.name;
    const QString ignoreFile = changesPath() + ignoreFileName;
    Outcome left = makeRoomFor(ignoreFile).and_then([&] { return writeFile(ignoreFile, "*\n"); }).and_then([&] {
        return saveBarePicture(picture, stem + newEnding, {&view.shot, 1});
    });
    if (!left || difference.isNull()) return left;
    return readFile(pathOf(view.name))
        .and_then([&](const QByteArray& bytes) { return writeFile(stem + oldEnding, bytes); })
        .and_then([&] { return saveBarePicture(difference, stem + differenceEnding); });
}

} // namespace welkin
