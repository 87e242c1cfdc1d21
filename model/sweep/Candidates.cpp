#include "model/sweep/Candidates.h"

#include "model/formats/Formats.h"
#include "model/text/Ascii.h"
#include "model/text/Lines.h"

#include <QDir>
#include <QFileInfo>

namespace welkin {
namespace {

void gatherBelow(const QString& folder, std::vector<Candidate>& found) {
    const QDir::Filters kinds = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(kinds, QDir::Name | QDir::DirsLast)) {
        const QString name = entry.fileName();
        if (!entry.isDir()) {
            if (formatOf(name)) found.push_back({QDir::cleanPath(entry.filePath())});
        } else if (!entry.isSymLink() && !entry.isJunction() && !name.startsWith(u'.') && name != u"node_modules") {
            gatherBelow(entry.filePath(), found);
        }
    }
}

} // namespace

std::vector<Candidate> candidatesAmong(const QStringList& paths) {
    std::vector<Candidate> found;
    for (const QString& path : paths) {
        if (const QFileInfo info(path); info.isDir() && info.isReadable())
            gatherBelow(path, found);
        else
            found.push_back({path, true});
    }
    return found;
}

bool isNamesake(const QString& path) {
    QFile file(path);
    const bool isShared = path.endsWith(u".ts", Qt::CaseInsensitive) || path.endsWith(u".mts", Qt::CaseInsensitive);
    if (!isShared || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return false;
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
