#include "model/engine1681/typescript/modules/ModuleResolver.h"

#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"

#include <QDir>

namespace welkin::typescript {
namespace {

QString pathBeside(const QString& file, QString name) {
    return QDir::cleanPath(file.left(file.lastIndexOf(u'/') + 1) + name.replace(u'\\', u'/'));
}

} // namespace

std::optional<FileId> ModuleResolver::resolve(std::string_view name, FileId from, Sources& sources) {
    if (m_rootPath != sources[FileId::Root].path) startOver(sources);
    if (m_rootPath->isEmpty()) return std::nullopt;
    const QString path = pathBeside(sources[from].path, pathFromBytes(name));
    if (const auto known = m_byPath.constFind(path); known != m_byPath.cend()) return *known;
    return m_byPath[path] = load(spellingOf(path), sources);
}

void ModuleResolver::forgetMissing() {
    m_listings.forget();
    m_byPath.removeIf([](QHash<QString, std::optional<FileId>>::iterator each) { return !each.value(); });
}

void ModuleResolver::startOver(const Sources& sources) {
    m_rootPath = sources[FileId::Root].path;
    m_listings.forget();
    m_byPath.clear();
    m_byRealPath.clear();
    for (const FileId file : sources.ids()) m_byRealPath.insert(realPathOf(sources[file].path), file);
}

std::optional<FileId> ModuleResolver::load(const QString& path, Sources& sources) {
    const QString realPath = path.isEmpty() ? path : realPathOf(path);
    if (realPath.isEmpty()) return std::nullopt;
    if (const auto found = m_byRealPath.constFind(realPath); found != m_byRealPath.cend()) return *found;
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) return std::nullopt;
    return m_byRealPath[realPath] = sources.add({path, *bytes});
}

QString ModuleResolver::spellingOf(const QString& path) {
    if (pathExists(path)) return path;
    const qsizetype slash = path.lastIndexOf(u'/');
    const QString folder = slash < 0    ? QStringLiteral(".")
                           : slash == 0 ? QStringLiteral("/")
                                        : spellingOf(path.left(slash));
    const QString entry = folder.isEmpty() ? folder : m_listings.entryOf(folder, path.mid(slash + 1));
    return entry.isEmpty() ? entry : QDir::cleanPath(folder + u'/' + entry);
}

} // namespace welkin::typescript
