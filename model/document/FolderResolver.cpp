#include "model/document/FolderResolver.h"

#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"

#include <QFileInfo>

namespace welkin {

std::optional<FileId> FolderResolver::resolve(std::string_view name, FileId from, Sources& sources) {
    follow(sources);
    return lookUp(name, from, sources);
}

std::optional<FileId> FolderResolver::lookUp(std::string_view name, FileId from, Sources& sources) {
    if (sources[FileId::Root].path.isEmpty()) return std::nullopt;
    return load(QFileInfo(sources[from].path).path(), decode(name, sources[from].encoding), sources);
}

QString FolderResolver::moveTo(const QString& path) {
    return QFileInfo(path).path();
}

Result<SourceFile> FolderResolver::readSource(const QString& path) {
    return readFile(path).map([&](const QByteArray& bytes) {
        return SourceFile{path, bytes, m_format.encodingOf(bytes)};
    });
}

void FolderResolver::follow(const Sources& sources) {
    if (m_rootPath != sources[FileId::Root].path) startOver(sources);
}

void FolderResolver::startOver(const Sources& sources) {
    const QString path = sources[FileId::Root].path;
    m_rootPath = path;
    m_listings = m_folders.listings ? m_folders.listings : std::make_shared<FolderListings>(m_folders.supply);
    m_home = moveTo(path);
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
    if (path.startsWith(u"./")) path.remove(0, 2);
    Result<SourceFile> source = readSource(path);
    if (!source) return std::nullopt;
    return m_byRealPath[realPath] = sources.add(std::move(*source));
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
