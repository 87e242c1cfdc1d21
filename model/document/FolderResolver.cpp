#include "model/document/FolderResolver.h"

#include "model/document/Disk.h"
#include "model/sweep/SceneryFolder.h"
#include "model/text/Lines.h"

#include <QDirIterator>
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
    std::optional<FileId>& file = known[std::string(name)] = load(m_folder, decode(name, encoding), sources);
    // The scenery that was found around an include may have nothing to do with it.
    if (!file && !isWholeScenery(*m_rootPath))
        file = load(QFileInfo(*m_rootPath).path(), decode(name, encoding), sources);
    return file;
}

void FolderResolver::startOver(const Sources& sources) {
    const QString path = sources[FileId::Root].path;
    const bool isNextToIt = m_rootPath && isWholeScenery(*m_rootPath) && isWholeScenery(path) &&
                            QFileInfo(*m_rootPath).path() == QFileInfo(path).path();
    m_rootPath = path;
    if (m_rules == Rules::Scenery) m_folder = sceneryFolderOf(path);
    // Beside its old self, a scenery has the same includes, and asking the disk for thousands again takes long.
    for (auto& [encoding, known] : m_byName)
        std::erase_if(
            known, [=](const auto& each) { return !isNextToIt || each.second.value_or(FileId::Root) == FileId::Root; });
    m_listings.clear();
    // The locked files were all found here, and keep their paths.
    m_byRealPath.removeIf([&](QHash<QString, FileId>::iterator each) { return sources[each.value()].editable; });
    for (const FileId file : sources.ids())
        if (sources[file].editable) m_byRealPath.insert(QFileInfo(sources[file].path).canonicalFilePath(), file);
}

std::optional<FileId> FolderResolver::load(QString path, const QString& name, Sources& sources) {
    for (const QString& part : QString(name).replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts)) {
        const QString entry = entryOf(path, part);
        if (entry.isEmpty()) return std::nullopt;
        path += u'/' + entry;
    }
    const QString realPath = QFileInfo(path).canonicalFilePath();
    if (realPath.isEmpty()) return std::nullopt;
    if (const auto found = m_byRealPath.constFind(realPath); found != m_byRealPath.cend()) return *found;
    const auto bytes = readFile(path);
    if (!bytes) return std::nullopt;
    if (path.startsWith(u"./")) path.remove(0, 2);
    return m_byRealPath[realPath] =
               sources.add({path, *bytes, m_rules == Rules::Scenery ? sceneryEncoding(*bytes) : Encoding::Utf8});
}

QString FolderResolver::entryOf(const QString& folder, const QString& name) {
    auto listing = m_listings.find(folder);
    if (listing == m_listings.end()) {
        listing = m_listings.insert(folder, {});
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System); entries.hasNext();) {
            const QString entry = entries.nextFileInfo().fileName();
            listing->insert(entry.toCaseFolded(), entry);
        }
    }
    const QStringList spellings = listing->values(name.toCaseFolded());
    if (spellings.isEmpty()) return {};
    return spellings.contains(name) ? name : std::ranges::max(spellings);
}

} // namespace welkin
