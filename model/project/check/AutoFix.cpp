#include "model/project/check/AutoFix.h"

#include "model/base/files/Paths.h"
#include "model/document/Repairing.h"
#include "model/project/Formats.h"

#include <QFileInfo>
#include <QHash>

namespace welkin {
namespace {

Outcome saveAllOrNone(Document& document) {
    for (const FileId file : document.modifiedFiles()) {
        Outcome saved = document.save(file);
        if (saved) continue;
        // A repair may have moved words from one file to another.
        document.undo(document.takeReplacements());
        for (const FileId written : document.modifiedFiles())
            if (Outcome restored = document.save(written); !restored) return restored;
        return saved;
    }
    return {};
}

} // namespace

Bounds::Bounds(const QStringList& paths) {
    for (const QString& path : paths) {
        const QString folder = realPathOf(isFolder(path) ? path : QFileInfo(path).path());
        if (folder.isEmpty() || !pathExists(path)) continue;
        m_folders << (folder.endsWith(u'/') ? folder : folder + u'/');
        if (!isFolder(path)) m_files.insert(realPathOf(path));
    }
    m_folders.removeDuplicates();
}

bool Bounds::hold(const QString& realPath) const {
    return std::ranges::any_of(m_folders, [&](const QString& folder) { return realPath.startsWith(folder); }) ||
           m_files.contains(realPath);
}

const AutoFixer::Users& AutoFixer::usersIn(const QString& folder, const SharedIncludes& rules) {
    if (const auto known = m_usersByFolder.constFind(folder); known != m_usersByFolder.cend()) return *known;
    Users& users = m_usersByFolder[folder];
    for (const QString& user : rules.wholeFilesIn(*m_folders.listings, folder)) {
        const auto opened = openDocument(user, m_folders);
        if (!opened) continue;
        const Sources& sources = (*opened)->sources();
        for (const FileId file : sources.ids()) users[realPathOf(sources[file].path)] << user;
    }
    return users;
}

/// The unsaved files of `repaired` that would give `user` another weather than it means now.
std::vector<FileId> AutoFixer::harmfulTo(const QString& user, const Document& repaired) const {
    const auto opened = openDocument(user, m_folders);
    if (!opened) return {};
    Document& other = **opened;
    QHash<QString, FileId> modified;
    for (const FileId file : repaired.modifiedFiles()) modified.insert(realPathOf(repaired.sources()[file].path), file);
    std::vector<FileId> shared;
    Edit edit;
    for (const FileId file : other.sources().ids()) {
        const auto found = modified.constFind(realPathOf(other.sources()[file].path));
        if (found == modified.cend()) continue;
        shared.push_back(*found);
        edit.push_back({{file, 0, other.sources().bytes(file).size()}, std::string(repaired.sources().bytes(*found))});
    }
    if (edit.empty()) return {};
    const Conditions meant = other.contents().meant.conditions;
    other.apply(edit);
    return sameConditions(other.contents().meant.conditions, meant) ? std::vector<FileId>() : shared;
}

std::vector<FileId> AutoFixer::harmfulToOthers(const Document& repaired) {
    const SharedIncludes* rules = repaired.format().sharedIncludes;
    if (!rules) return {};
    if (!rules->isInclude(repaired.path()) && repaired.modifiedFiles() == std::vector{FileId::Root}) return {};
    const Users& users = usersIn(rules->homeOf(*m_folders.listings, repaired.path()), *rules);
    QStringList others;
    for (const FileId file : repaired.modifiedFiles()) others << users.value(realPathOf(repaired.sources()[file].path));
    others.removeDuplicates();
    for (const QString& user : others) {
        if (isSameFile(user, repaired.path())) continue;
        if (std::vector<FileId> harmful = harmfulTo(user, repaired); !harmful.empty()) return harmful;
    }
    return {};
}

Result<QStringList> AutoFixer::fix(Document& document, const std::function<bool(FileId)>& mayTouch) {
    const auto realPath = [&](FileId file) { return realPathOf(document.sources()[file].path); };
    while (repairAll(document, [&](FileId file) { return mayTouch(file) && !m_spared.contains(realPath(file)); })) {
        const std::vector<FileId> harmful = harmfulToOthers(document);
        if (harmful.empty()) {
            QStringList paths;
            for (const FileId file : document.modifiedFiles()) paths << document.sources()[file].path;
            return saveAllOrNone(document).map([&] { return paths; });
        }
        for (const FileId file : harmful) m_spared.insert(realPath(file));
        document.undo(document.takeReplacements());
    }
    return {};
}

} // namespace welkin
