#include "model/section/BareSection.h"

#include "model/section/Placement.h"
#include "model/section/WordStream.h"

namespace welkin::section {
namespace {

/// No file has this format, so it is in no list.
const Format& bareFormat() {
    static const Format format{};
    return format;
}

} // namespace

BareSection::BareSection(std::string_view text)
    : SectionDocument(Opening{.format = bareFormat(), .bytes = QByteArray(text.data(), std::ssize(text))}) {
    reread();
}

Patch BareSection::newSection(const std::vector<std::string>& entries) const {
    return insertionAtEnd(sources(), m_block, entries);
}

DocumentContents BareSection::read(Sources& sources) {
    WordStream stream(sources, nullptr, 0);
    m_block = {};
    while (stream.next()) stream.keepWord(m_block.words);

    DocumentContents contents;
    contents.diagnostics = std::move(stream.findings().diagnostics);
    const DiagnosticSink sink(contents.diagnostics, &sources);
    beginSections();
    readNextSection(m_block, contents, sink);
    endSections(contents, sink);
    std::ranges::stable_sort(contents.diagnostics, {}, &Diagnostic::span);
    return contents;
}

} // namespace welkin::section
