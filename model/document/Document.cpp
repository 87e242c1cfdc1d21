#include "model/document/Document.h"

#include "model/document/Disk.h"

#include <QFileInfo>

#include <ranges>

namespace welkin {

std::vector<FileId> Document::modifiedFiles() const {
    std::vector<FileId> files = m_sources.ids();
    std::erase_if(files, [&](FileId file) { return !m_sources[file].isModified(); });
    return files;
}

void Document::apply(Edit edit) {
    // From the back, so that no patch moves the span of another.
    std::ranges::stable_sort(edit, {}, &Patch::span);
    std::ranges::reverse(edit);
    for (std::size_t index = 0; index < edit.size(); ++index) {
        Patch& patch = edit[index];
        if (index > 0 && edit[index - 1].span.file == patch.span.file)
            patch.span.end = std::min(patch.span.end, edit[index - 1].span.begin);
        if (m_sources.bytes(patch.span) == patch.bytes) continue;
        m_journal.push_back({patch, std::string(m_sources.bytes(patch.span))});
        replace(patch);
    }
    reread();
}

Change Document::takeChange() {
    return std::exchange(m_journal, {});
}

void Document::undo(const Change& change) {
    if (change.empty()) return;
    for (const Replacement& each : change | std::views::reverse) {
        const Span& span = each.patch.span;
        replace({{span.file, span.begin, span.begin + each.patch.bytes.size()}, each.removed});
    }
    reread();
}

void Document::redo(const Change& change) {
    for (const Replacement& each : change) replace(each.patch);
    reread();
}

void Document::setEncoding(FileId file, Encoding encoding) {
    m_sources[file].encoding = encoding;
    forgetScans();
    reread();
}

Outcome Document::save(FileId file, IfChangedOnDisk policy) {
    SourceFile& source = m_sources[file];
    if (policy == IfChangedOnDisk::Refuse) {
        const auto onDisk = readFile(source.path);
        if (onDisk && *onDisk != source.saved) return refuse(Code::ChangedOnDisk, {source.path});
    }
    return writeFile(source.path, source.bytes).map([&] { source.saved = source.bytes; });
}

Outcome Document::saveAs(const QString& newPath) {
    const QString realPath = QFileInfo(newPath).canonicalFilePath();
    for (const FileId file : m_sources.ids())
        if (file != FileId::Root && !realPath.isEmpty() &&
            QFileInfo(m_sources[file].path).canonicalFilePath() == realPath)
            return refuse(Code::WouldOverwriteInclude, {newPath});
    SourceFile& root = m_sources[FileId::Root];
    return writeFile(newPath, root.bytes).map([&] {
        root.path = newPath;
        root.saved = root.bytes;
        // Includes start from the new folder.
        forgetScans();
        reread();
    });
}

Project Document::lastGoodProject(Diagnostic error) const {
    Project lastGood = m_project;
    lastGood.diagnostics = {std::move(error)};
    return lastGood;
}

void Document::replace(const Patch& patch) {
    m_sources.replace(patch);
    patched(patch);
}

Transaction::~Transaction() {
    if (!m_document) return;
    Change& journal = m_document->m_journal;
    const auto first = journal.begin() + static_cast<std::ptrdiff_t>(m_mark);
    m_document->undo(Change(first, journal.end()));
    journal.erase(first, journal.end());
}

} // namespace welkin
