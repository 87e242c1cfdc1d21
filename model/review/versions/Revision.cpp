#include "model/review/versions/Revision.h"

#include "model/base/diagnostics/codes/RevisionCodes.h"
#include "model/base/files/Paths.h"
#include "model/base/text/Encoding.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <fstream>

namespace welkin::review {
namespace {

/// Git stores any name, also one that would lead out of its folder.
bool isPlainEntryName(const QString& name) {
    return !name.isEmpty() && name != u"." && name != u".." && !name.contains(u'/') && !name.contains(u'\\');
}

QString notCopied(const QString& path) {
    return QCoreApplication::translate("Revision", "%1 could not be copied out of it.").arg(path);
}

} // namespace

Result<std::shared_ptr<Revision>> Revision::open(const QString& name, const QString& folder) {
    // Windows would otherwise run a `git.exe` that lies in the repository.
    const QString git = QStandardPaths::findExecutable(QStringLiteral("git"));
    if (git.isEmpty()) return refuse(RevisionCode::NoGit);
    const auto places = askGit(git, folder, {"rev-parse", "--show-toplevel", "--show-prefix"});
    if (!places) return refuse(RevisionCode::GitFailed, {name, places.error()});
    const QByteArrayList lines = places->split('\n');
    const QString repository = pathFromBytes(viewOf(lines[0]));

    std::shared_ptr<Revision> revision(new Revision);
    if (!revision->m_temporary.isValid())
        return refuse(RevisionCode::GitFailed, {name, revision->m_temporary.errorString()});
    revision->m_name = name;
    // Readers go by the names of folders, that of the repository too.
    revision->m_top =
        QDir::cleanPath(QDir(revision->m_temporary.path()).absolutePath() + u'/' + QDir(repository).dirName());
    revision->m_here = QDir::cleanPath(revision->m_top + u'/' + pathFromBytes(viewOf(lines.value(1))));
    revision->m_git = std::make_unique<GitObjects>(git, folder);
    const auto root = name.isEmpty() ? std::nullopt : revision->m_git->read(name.toUtf8() + "^{tree}");
    if (!revision->m_git->failure().isEmpty()) return tl::make_unexpected(revision->finish().error());
    if (!root) return refuse(RevisionCode::NoSuchRevision, {name, QDir::toNativeSeparators(repository)});
    revision->m_root.id = root->id;
    return revision;
}

Revision::~Revision() {
    // Qt cannot remove a file whose name is not UTF-8.
    std::error_code stays;
    if (!m_top.isEmpty()) std::filesystem::remove_all(nativePath(m_top), stays);
}

std::optional<QString> Revision::inside(const QString& path) const {
    const QString clean = QDir::cleanPath(path);
    if (clean == m_top) return QString();
    return clean.startsWith(m_top + u'/') ? std::optional(clean.mid(m_top.size() + 1)) : std::nullopt;
}

std::optional<std::vector<FolderEntry>> Revision::entriesIn(const QString& folder) {
    const std::optional<QString> path = inside(folder);
    if (!path) {
        // What else lies round the temporary folder has nothing to do with the repository.
        const QString above = QDir::cleanPath(folder) + u'/';
        if (!m_top.startsWith(above)) return std::nullopt;
        return std::vector{FolderEntry{m_top.mid(above.size()).section(u'/', 0, 0), FolderEntry::Kind::Folder}};
    }
    std::vector<FolderEntry> entries;
    for (const auto& [name, entry] : treeAt(*path)) entries.push_back({name, entry.kind});
    return entries;
}

Revision::Entry* Revision::entryAt(const QString& inside) {
    if (inside.isEmpty()) return &m_root;
    const qsizetype slash = inside.lastIndexOf(u'/');
    Tree& parent = treeAt(inside.left(std::max<qsizetype>(slash, 0)));
    const auto found = parent.find(inside.mid(slash + 1));
    return found == parent.end() ? nullptr : &found->second;
}

Revision::Tree& Revision::treeAt(const QString& inside) {
    if (const auto known = m_trees.find(inside); known != m_trees.end()) return known->second;
    const Entry* folder = entryAt(inside);
    return m_trees[inside] = m_git && folder && folder->isFolder ? readTree(folder->id, inside) : Tree();
}

/// Each entry is `MODE NAME`, a zero byte, and the bytes of an id.
Revision::Tree Revision::readTree(const QByteArray& id, const QString& inside) {
    using Kind = FolderEntry::Kind;
    QByteArray bytes;
    if (!m_git->read(id, [&](const QByteArray& piece) { bytes += piece; })) m_failure = notCopied(inside);
    Tree tree;
    const qsizetype idSize = id.size() / 2;
    for (qsizetype at = 0, end = 0; (end = bytes.indexOf('\0', at)) >= 0; at = end + 1 + idSize) {
        const QByteArray head = bytes.mid(at, end - at);
        const QByteArray mode = head.left(head.indexOf(' '));
        const QString name = pathFromBytes(viewOf(head.mid(mode.size() + 1)));
        const QByteArray own = bytes.mid(end + 1, idSize).toHex();
        if (!isPlainEntryName(name)) continue;
        if (mode == "40000") tree[name] = {Kind::Folder, own, true};
        if (mode.startsWith("100")) tree[name] = {Kind::File, own, false};
        if (mode != "120000") continue;
        // A link is copied as what it leads to.
        const std::u8string path = nativePath(inside.isEmpty() ? name : inside + u'/' + name).generic_u8string();
        const QByteArray asked = m_root.id + ':' + QByteArray(reinterpret_cast<const char*>(path.c_str()));
        const auto target = m_git->read(asked);
        if (target && target->type == GitObjects::Type::File) tree[name] = {Kind::File, target->id, false};
        if (target && target->type == GitObjects::Type::Folder) tree[name] = {Kind::Other, target->id, true};
    }
    return tree;
}

void Revision::fetch(const QString& path) {
    const std::optional<QString> within = inside(path);
    Entry* entry = within && m_git ? entryAt(*within) : nullptr;
    if (entry && !std::exchange(entry->isFetched, true)) copyOut(*entry, *within);
}

void Revision::copyOut(const Entry& entry, const QString& path) {
    const std::filesystem::path copy = nativePath(QDir::cleanPath(m_top + u'/' + path));
    std::error_code failed;
    std::filesystem::create_directories(entry.isFolder ? copy : copy.parent_path(), failed);
    bool isDone = !failed;
    if (!entry.isFolder) {
        std::ofstream file(copy, std::ios::binary);
        const auto write = [&](const QByteArray& piece) { file.write(piece.constData(), piece.size()); };
        isDone = m_git->read(entry.id, write) && file.flush();
    }
    if (!isDone) m_failure = notCopied(path);
}

Outcome Revision::finish() {
    if (m_git && !m_git->failure().isEmpty()) m_failure = m_git->failure();
    m_git.reset();
    return m_failure.isEmpty() ? Outcome() : refuse(RevisionCode::GitFailed, {m_name, m_failure});
}

} // namespace welkin::review
