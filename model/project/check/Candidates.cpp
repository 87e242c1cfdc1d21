#include "model/project/check/Candidates.h"

#include "model/base/files/Paths.h"
#include "model/project/Formats.h"

#include <QDir>

namespace welkin {
namespace {

void gatherBelow(const QString& folder, std::vector<Candidate>& found) {
    QStringList files;
    QStringList folders;
    std::error_code unreadable;
    std::filesystem::directory_iterator entry(nativePath(folder), unreadable);
    // Opening it will say why.
    if (unreadable) found.push_back({folder, true});
    for (; entry != std::filesystem::directory_iterator(); entry.increment(unreadable)) {
        const QString name = pathFromNative(entry->path().filename());
        if (name.startsWith(u'.') || name == u"node_modules") continue;
        const QString path = QDir::cleanPath(folder + u'/' + name);
        if (entry->is_regular_file(unreadable) && formatOf(name)) files << path;
        if (std::filesystem::is_directory(entry->symlink_status(unreadable))) folders << path;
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
