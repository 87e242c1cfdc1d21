#include "model/sweep/Mending.h"

#include "model/checks/Repairing.h"
#include "model/formats/Formats.h"
#include "model/sweep/SceneryFolder.h"

#include <QFileInfo>
#include <QHash>

#include <set>

namespace welkin {
namespace {

/// The unsaved files of `repaired` that would give `scenery` another weather than it means now.
std::vector<FileId> harmfulTo(const QString& scenery, const Document& repaired) {
    const auto opened = openDocument(scenery);
    if (!opened) return {};
    Document& other = **opened;
    QHash<QString, FileId> modified;
    for (const FileId file : repaired.modifiedFiles())
        modified.insert(QFileInfo(repaired.sources()[file].path).canonicalFilePath(), file);
    std::vector<FileId> shared;
    Edit edit;
    for (const FileId file : other.sources().ids()) {
        const auto found = modified.constFind(QFileInfo(other.sources()[file].path).canonicalFilePath());
        if (found == modified.cend()) continue;
        shared.push_back(*found);
        edit.push_back({{file, 0, other.sources().bytes(file).size()}, std::string(repaired.sources().bytes(*found))});
    }
    if (edit.empty()) return {};
    const Conditions meant = other.project().meant.conditions;
    other.apply(edit);
    return sameConditions(other.project().meant.conditions, meant) ? std::vector<FileId>() : shared;
}

std::vector<FileId> harmfulToOthers(const Document& repaired) {
    if (&formatOf(repaired) != formatOf(QStringLiteral(".scn"))) return {};
    if (isWholeScenery(repaired.path()) && repaired.modifiedFiles() == std::vector{FileId::Root}) return {};
    for (const QString& scenery : sceneriesIn(sceneryFolderOf(repaired.path()))) {
        if (QFileInfo(scenery) == QFileInfo(repaired.path())) continue;
        if (std::vector<FileId> harmful = harmfulTo(scenery, repaired); !harmful.empty()) return harmful;
    }
    return {};
}

Outcome saveAllOrNone(Document& document) {
    for (const FileId file : document.modifiedFiles()) {
        Outcome saved = document.save(file);
        if (saved) continue;
        // A repair may have moved words from one file to another.
        document.undo(document.takeChange());
        for (const FileId written : document.modifiedFiles())
            if (Outcome restored = document.save(written); !restored) return restored;
        return saved;
    }
    return {};
}

} // namespace

Bounds::Bounds(const QStringList& paths) {
    for (const QString& path : paths) {
        const QFileInfo info(path);
        const QString folder = (info.isDir() ? info : QFileInfo(info.path())).canonicalFilePath();
        if (folder.isEmpty() || !info.exists()) continue;
        m_folders << (folder.endsWith(u'/') ? folder : folder + u'/');
        if (!info.isDir()) m_files << info.canonicalFilePath();
    }
    m_folders.removeDuplicates();
}

bool Bounds::hold(const QString& realPath) const {
    return std::ranges::any_of(m_folders, [&](const QString& folder) { return realPath.startsWith(folder); }) ||
           m_files.contains(realPath);
}

Outcome mend(Document& document, const std::function<bool(FileId)>& mayTouch) {
    std::set<FileId> spared;
    while (repairAll(document, [&](FileId file) { return !spared.contains(file) && mayTouch(file); })) {
        const std::vector<FileId> harmful = harmfulToOthers(document);
        if (harmful.empty()) return saveAllOrNone(document);
        spared.insert(harmful.begin(), harmful.end());
        document.undo(document.takeChange());
    }
    return {};
}

} // namespace welkin
