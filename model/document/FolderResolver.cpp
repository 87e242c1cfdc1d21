#include "model/document/FolderResolver.h"

#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/base/text/Lines.h"

#include <QFileInfo>

namespace welkin {

Encoding sceneryEncoding(const QByteArray& bytes) {
    return lines::markLength(viewOf(bytes)) > 0 ? Encoding::Utf8 : Encoding::Windows1250;
}

std::optional<FileId> FolderResolver::resolve(std::string_view name, FileId from, Sources& sources) {
    if (m_rootPath != sources[FileId::Root].path) startOver(sources);
    if (m_rootPath->isEmpty()) return std::nullopt;
    const Encoding encoding = sources[from].encoding;
    if (m_rules == Rules::Script) return load(QFileInfo(sources[from].path).path(), decode(name, encoding), sources);
    auto& known = m_byName[encoding];
    if (const auto found = known.find(name); found != known.end()) return found->second;
    QStringList folders{m_folder};
    // The scenery that was found around an include may have nothing to do with it.
    if (!isWholeScenery(*m_rootPath)) folders << QFileInfo(*m_rootPath).path();
    if (!m_folders.gameScenery.isEmpty()) folders << m_folders.gameScenery;
    std::optional<FileId>& file = known[std::string(name)];
    for (const QString& folder : folders) {
        if (!file) file = load(folder, decode(name, encoding), sources);
        // An archive may have been unpacked with its names left in the scenery's encoding.
        if (!file) file = load(folder, pathFromBytes(name), sources);
    }
    return file;
}

void FolderResolver::startOver(const Sources& sources) {
    const QString path = sources[FileId::Root].path;
    const bool isNextToIt = m_rootPath && isWholeScenery(*m_rootPath) && isWholeScenery(path) &&
                            QFileInfo(*m_rootPath).path() == QFileInfo(path).path();
    m_rootPath = path;
    m_listings = m_folders.listings ? m_folders.listings : std::make_shared<FolderListings>();
    m_folder = m_rules == Rules::Scenery ? m_listings->sceneryFolderOf(path) : QFileInfo(path).path();
    // Beside its old self, a scenery has the same includes, and asking the disk for thousands again takes long.
    for (auto& [encoding, known] : m_byName)
        std::erase_if(
            known, [=](const auto& each) { return !isNextToIt || each.second.value_or(FileId::Root) == FileId::Root; });
    // The locked files were all found here, and keep their paths.
    m_byRealPath.removeIf([&](QHash<QString, FileId>::iterator each) { return sources[each.value()].editable; });
    for (const FileId file : sources.ids())
        if (sources[file].editable) m_byRealPath.insert(realPathOf(sources[file].path), file);
}

std::optional<FileId> FolderResolver::load(const QString& folder, const QString& name, Sources& sources) {
    QString path = find(folder, name);
    const QString realPath = realPathOf(path);
    if (realPath.isEmpty()) return std::nullopt;
    if (const auto found = m_byRealPath.constFind(realPath); found != m_byRealPath.cend()) return *found;
    const auto bytes = readFile(path);
    if (!bytes) return std::nullopt;
    if (path.startsWith(u"./")) path.remove(0, 2);
    return m_byRealPath[realPath] =
               sources.add({path, *bytes, m_rules == Rules::Scenery ? sceneryEncoding(*bytes) : Encoding::Utf8});
}

QString FolderResolver::find(QString folder, const QString& name) {
    for (const QString& part : QString(name).replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts)) {
        const QString entry = m_listings->entryOf(folder, part);
        if (entry.isEmpty()) return {};
        folder += u'/' + entry;
    }
    return folder;
}

} // namespace welkin
