#include "editor/panels/qa/compare/SavedVersion.h"

#include "editor/core/Background.h"
#include "editor/shell/files/GameFolder.h"
#include "model/project/Formats.h"

namespace welkin {
namespace {

/// The other files come from the disk, which may have moved on since. A file that is put back may name further ones.
void putBackSavedFiles(Document& document, const QStringList& paths, const std::vector<QByteArray>& files) {
    QHash<QString, QByteArray> saved;
    for (qsizetype index = 1; index < paths.size(); ++index) saved.insert(paths[index], files[index]);
    for (std::size_t done = 0, count = 0; done < (count = document.sources().ids().size());) {
        for (; done < count; ++done) {
            const SourceFile& source = document.sources()[FileId{done}];
            const auto found = saved.constFind(source.path);
            if (found != saved.cend() && !source.abridgement && *found != source.bytes)
                document.reload(FileId{done}, *found);
        }
    }
}

} // namespace

const Document* SavedVersion::of(const Document& document) {
    if (m_isHeld) return m_saved.get();
    if (document.modifiedFiles().empty()) return &document;
    follow(document);
    return m_saved.get();
}

void SavedVersion::hold(const Document& document) {
    if (!std::exchange(m_isHeld, true)) follow(document);
}

void SavedVersion::follow(const Document& document) {
    Bytes bytes{document.path()};
    for (const FileId file : document.sources().ids()) {
        bytes.files.push_back(document.sources()[file].saved);
        bytes.paths << document.sources()[file].path;
        if (document.isCompanion(file)) bytes.companion = bytes.files.back();
    }
    if (bytes == m_bytes) return;
    m_bytes = bytes;
    m_saved.reset();
    const auto readBytes = [bytes, format = &document.format(), folders = chosenFolders()] {
        std::shared_ptr<Document> saved = makeDocument(*format, bytes.path, bytes.files.front(), folders);
        if (!bytes.companion.isEmpty()) saved->attachCompanion(bytes.companion);
        putBackSavedFiles(*saved, bytes.paths, bytes.files);
        return saved;
    };
    inBackground(this, readBytes, [this, bytes](const Result<std::shared_ptr<Document>>& saved) {
        if (bytes != m_bytes) return;
        if (!saved) {
            emit failed(saved.error());
            return;
        }
        m_saved = *saved;
        emit read();
    });
}

} // namespace welkin
