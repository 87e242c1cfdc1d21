#include "model/project/check/Candidates.h"

#include "model/base/files/Entries.h"
#include "model/base/files/Paths.h"
#include "model/document/WelkinJson.h"
#include "model/project/Formats.h"

#include <QDir>

namespace welkin {
namespace {

void gatherBelow(const QString& folder, std::vector<Candidate>& found) {
    QStringList files;
    QStringList folders;
    const auto entries = entriesOf(folder);
    if (!entries) {
        // Opening it will say why.
        found.push_back({folder, true});
        return;
    }
    for (const auto& [name, kind] : *entries) {
        const bool isFoldersCompanion = kind == FolderEntry::Kind::File && name == fromUtf8(welkin_json::suffix);
        if ((name.startsWith(u'.') && !isFoldersCompanion) || name == u"node_modules") continue;
        const QString path = QDir::cleanPath(folder + u'/' + name);
        if (kind == FolderEntry::Kind::File && formatOf(name)) files << path;
        if (kind == FolderEntry::Kind::Folder) folders << path;
    }
    files.sort();
    folders.sort();
    for (const QString& path : files) found.push_back({path});
    for (const QString& path : folders) gatherBelow(path, found);
}

} // namespace

std::vector<Candidate> candidatesAmong(const QStringList& paths) {
    std::vector<Candidate> found;
    for (const QString& path : paths) {
        if (isFolder(path))
            gatherBelow(path, found);
        else
            found.push_back({path, true});
    }
    return found;
}

} // namespace welkin
