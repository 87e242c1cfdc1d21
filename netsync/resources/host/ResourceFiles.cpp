#include "netsync/resources/host/ResourceFiles.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Encoding.h"
#include "netsync/resources/host/Manifest.h"
#include "netsync/resources/protocol/Limits.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <algorithm>
#include <utility>

namespace welkin::scripting {
namespace {

constexpr qsizetype longestPattern = 256;

tl::expected<QByteArray, QString> readInside(const QString& folder, const QString& path) {
    const QFileInfo file(QDir(folder).filePath(path));
    if (!file.exists())
        return tl::make_unexpected(
            QCoreApplication::translate("Resource", "There is no such file. Mind the letter case."));
    if (!staysInside(folder, path))
        return tl::make_unexpected(
            QCoreApplication::translate("Resource", "It is a link that leads out of the resource."));
    if (std::cmp_greater(file.size(), limits::sourceBytes))
        return tl::make_unexpected(QCoreApplication::translate("Resource", "It is larger than %1 MiB.")
                                       .arg(limits::sourceBytes / limits::mebibyte));
    return readFile(file.canonicalFilePath()).map_error(messageOf);
}

bool isWildcard(QChar character) {
    return character == u'*' || character == u'?';
}

/// The folder before the first wildcard, with its slash. Empty for the resource's own.
QString fixedFolderOf(const QString& pattern) {
    const QString fixed = pattern.first(std::ranges::find_if(pattern, isWildcard) - pattern.begin());
    return fixed.first(fixed.lastIndexOf('/') + 1);
}

} // namespace

Files filesIn(const QString& folder) {
    return {folder, std::bind_front(readInside, folder)};
}

std::optional<QString> pathInside(const std::string& written) {
    const QString path = QDir::cleanPath(fromUtf8(written).replace('\\', '/'));
    const bool leaves = path.startsWith('/') || path.contains(':') || path == ".." || path.startsWith("../");
    return leaves || path.isEmpty() || printable(path) != path ? std::nullopt : std::optional(path);
}

bool staysInside(const QString& folder, const QString& path) {
    QFileInfo file(QDir(folder).filePath(path));
    while (!file.exists() && !file.isSymLink() && !file.isRoot()) file = QFileInfo(file.absolutePath());
    const QString way = QDir(QDir(folder).canonicalPath()).relativeFilePath(file.canonicalFilePath());
    return file.exists() && (way.isEmpty() || pathInside(way.toStdString()));
}

bool hasWildcard(const QString& pattern) {
    return std::ranges::any_of(pattern, isWildcard);
}

// Keeps, for the pattern read so far, which beginnings of the path it matches. So nothing is ever tried twice.
bool matchesPattern(QStringView pattern, QStringView path) {
    if (pattern.size() > longestPattern) return false;
    std::vector<char> matched(path.size() + 1, 0);
    matched[0] = 1;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const QChar wanted = pattern[at];
        if (wanted == u'*') {
            const bool crossesFolders = pattern.sliced(at).startsWith(u"**");
            for (qsizetype end = 1; end <= path.size(); ++end)
                if (matched[end - 1] && (crossesFolders || path[end - 1] != u'/')) matched[end] = 1;
            continue;
        }
        for (qsizetype end = path.size(); end > 0; --end) {
            const bool fits = wanted == u'?' ? path[end - 1] != u'/' : path[end - 1] == wanted;
            matched[end] = static_cast<char>(matched[end - 1] && fits);
        }
        matched[0] = 0;
    }
    return matched.back() != 0;
}

FileFinder::FileFinder(QString folder) : m_root(std::move(folder)), m_looksLeft(limits::searchedFiles) {}

std::optional<QStringList> FileFinder::expand(const QString& pattern) {
    if (!hasWildcard(pattern)) return QStringList{pattern};
    return search(pattern, Wanted::All);
}

bool FileFinder::findsNothing(const QString& pattern) {
    if (hasWildcard(pattern)) return search(pattern, Wanted::First) == QStringList();
    --m_looksLeft;
    return m_looksLeft >= 0 && !QFileInfo(QDir(m_root).filePath(pattern)).isFile();
}

std::optional<QStringList> FileFinder::search(const QString& pattern, Wanted wanted) {
    --m_looksLeft;
    if (m_looksLeft < 0) return std::nullopt;
    const qsizetype deepest = pattern.contains("**") ? longestPattern : pattern.count('/');
    QStringList found;
    QStringList pending{fixedFolderOf(pattern)};
    if (!staysInside(m_root, pending.front())) return found;
    while (!pending.isEmpty()) {
        const QString folder = pending.takeLast();
        if (!folder.isEmpty()) m_folders << folder.chopped(1);
        QDirIterator entries(m_root + '/' + folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
        while (entries.hasNext()) {
            --m_looksLeft;
            if (m_looksLeft < 0) return std::nullopt;
            const QFileInfo entry = entries.nextFileInfo();
            const QString path = folder + entry.fileName();
            if (entry.isDir() && !entry.isSymLink() && path.count('/') < deepest) pending << path + '/';
            if (entry.isDir() || path == manifestName || !matchesPattern(pattern, path)) continue;
            found << path;
            if (wanted == Wanted::First) return found;
        }
    }
    found.sort();
    return found;
}

} // namespace welkin::scripting
