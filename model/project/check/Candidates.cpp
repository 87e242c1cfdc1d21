#include "model/project/check/Candidates.h"

#include "model/base/files/Paths.h"
#include "model/base/files/PlatformDisk.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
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

bool isNamesake(const QString& path) {
    QFile file;
    const bool isShared = path.endsWith(u".ts", Qt::CaseInsensitive) || path.endsWith(u".mts", Qt::CaseInsensitive);
    if (!isShared || !isOrdinaryFile(path) || !platform::openToRead(file, path)) return false;
    const QByteArray head = file.read(1024);
    const QByteArray text = head.mid(static_cast<qsizetype>(lines::markLength(viewOf(head)))).trimmed();
    const bool isUtf16 = head.startsWith("\xFF\xFE") || head.startsWith("\xFE\xFF");
    return text.startsWith("<?xml") || text.startsWith("<!DOCTYPE") || text.startsWith("<TS") ||
           (head.contains('\0') && !isUtf16);
}

bool mentionsWeather(std::string_view text) {
    std::string lower = ascii::lowered(text);
    std::erase(lower, '\0'); // UTF-16 deserves its message.
    constexpr std::array words{"endweather", "endatmo",     "__simulation.", "dayclock",
                               "slotms",     "1681-engine", "weathertable"};
    const auto isBlank = [](char byte) { return byte == ';' || (byte > 0 && byte <= ' '); };
    if (std::ranges::any_of(words, [&](const char* word) { return lower.find(word) != std::string::npos; }))
        return true;
    // A section that was never closed.
    return std::ranges::any_of(ascii::split(lower, [](char byte) { return byte == '\n'; }), [&](std::string_view line) {
        const auto parts = ascii::split(line.substr(0, 32), isBlank);
        return !parts.empty() && parts[0] == "weather" && (parts.size() == 1 || ascii::allLetters(parts[1]));
    });
}

} // namespace welkin
