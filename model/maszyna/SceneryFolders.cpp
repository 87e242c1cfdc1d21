#include "model/maszyna/SceneryFolders.h"

#include "model/base/files/Paths.h"
#include "model/maszyna/route/Abridging.h"

#include <QDir>
#include <QFileInfo>

namespace welkin::scenery {

bool isWholeScenery(const QString& path) {
    return path.endsWith(u".scn", Qt::CaseInsensitive);
}

QStringList sceneriesIn(FolderListings& listings, const QString& folder) {
    return listings.filesIn(folder, QStringLiteral(".scn"));
}

QString sceneryFolderOf(FolderListings& listings, const QString& path) {
    // Far enough for any real layout, and short of a stray scenery in someone's home folder.
    constexpr int mostLevels = 6;
    const QFileInfo file(path);
    if (path.isEmpty() || isWholeScenery(path)) return file.path();
    QString folder = file.absolutePath();
    for (int level = 0; level < mostLevels; ++level) {
        if (folder.endsWith(u"/scenery", Qt::CaseInsensitive) || !sceneriesIn(listings, folder).isEmpty())
            return QDir::cleanPath(file.path() + QStringLiteral("/..").repeated(level));
        folder = QFileInfo(folder).path();
    }
    return file.path();
}

void IncludeResolver::forgetMissing() {
    listings().forget();
    for (auto& [encoding, known] : m_byName) std::erase_if(known, [](const auto& each) { return !each.second; });
}

QStringList IncludeResolver::places() const {
    QStringList places;
    // A scenery that has not been saved yet has no folder of its own.
    if (!m_path.isEmpty()) places << home();
    // The scenery that was found around an include may have nothing to do with it.
    if (!m_path.isEmpty() && !isWholeScenery(m_path)) places << QFileInfo(m_path).path();
    if (!folders().gameIncludes.isEmpty()) places << folders().gameIncludes;
    return places;
}

QString IncludeResolver::pathOf(const QString& name, const Sources& sources) {
    follow(sources);
    for (const QString& folder : places())
        if (QString path = find(folder, name); !path.isEmpty()) return path;
    return {};
}

Result<SourceFile> IncludeResolver::readSource(const QString& path) {
    return readInclude(path, format());
}

std::optional<FileId> IncludeResolver::lookUp(std::string_view name, FileId from, Sources& sources) {
    const Encoding encoding = sources[from].encoding;
    auto& known = m_byName[encoding];
    if (const auto found = known.find(name); found != known.end()) return found->second;
    std::optional<FileId>& file = known[std::string(name)];
    for (const QString& folder : places()) {
        if (!file) file = load(folder, decode(name, encoding), sources);
        // An archive may have been unpacked with its names left in the scenery's encoding.
        if (!file) file = load(folder, pathFromBytes(name), sources);
    }
    return file;
}

QString IncludeResolver::moveTo(const QString& path) {
    const bool isNextToIt =
        isWholeScenery(m_path) && isWholeScenery(path) && QFileInfo(m_path).path() == QFileInfo(path).path();
    m_path = path;
    // Beside its old self, a scenery has the same includes, and asking the disk for thousands again takes long.
    for (auto& [encoding, known] : m_byName)
        std::erase_if(
            known, [=](const auto& each) { return !isNextToIt || each.second.value_or(FileId::Root) == FileId::Root; });
    return sceneryFolderOf(listings(), path);
}

} // namespace welkin::scenery
