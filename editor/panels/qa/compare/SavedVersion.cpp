#include "editor/panels/qa/compare/SavedVersion.h"

#include "editor/core/Background.h"
#include "model/project/Formats.h"

namespace welkin {

const DocumentContents* SavedVersion::contentsOf(const Document& document) {
    if (document.modifiedFiles().empty()) return &document.contents();
    Bytes bytes{document.path()};
    for (const FileId file : document.sources().ids()) {
        bytes.files.push_back(document.sources()[file].saved);
        if (document.isCompanion(file)) bytes.companion = bytes.files.back();
    }
    if (bytes != m_bytes) {
        m_bytes = std::move(bytes);
        startReading(document);
    }
    if (!m_saved) return nullptr;

    return &m_saved->contents();
}

void SavedVersion::startReading(const Document& document) {
    m_saved.reset();
    const auto readBytes = [bytes = m_bytes, format = &document.format()] {
        // Its includes come from the disk, where they stand as they were saved.
        std::shared_ptr<Document> saved = makeDocument(*format, bytes.path, bytes.files.front());
        if (!bytes.companion.isEmpty()) saved->attachCompanion(bytes.companion);
        return saved;
    };
    inBackground(this, readBytes, [this, bytes = m_bytes](const Result<std::shared_ptr<Document>>& saved) {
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
