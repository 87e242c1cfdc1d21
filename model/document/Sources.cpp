#include "model/document/Sources.h"

#include "model/text/Lines.h"

#include <algorithm>

namespace welkin {

Sources::Sources(SourceFile root) {
    root.editable = true;
    add(std::move(root));
}

FileId Sources::add(SourceFile file) {
    m_files.push_back({std::move(file)});
    return FileId{m_files.size() - 1};
}

std::vector<FileId> Sources::ids() const {
    std::vector<FileId> all;
    while (all.size() < m_files.size()) all.push_back(FileId{all.size()});
    return all;
}

QString Sources::excerpt(std::string_view bytes, FileId file) const {
    return excerptOf(bytes, (*this)[file].encoding);
}

Position Sources::positionOf(Span span) const {
    const std::string_view text = bytes(span.file);
    auto& starts = m_files[static_cast<std::size_t>(span.file)].lineStarts;
    if (starts.empty()) {
        starts.push_back(0);
        for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;) starts.push_back(++at);
    }
    const std::size_t offset = std::min(span.begin, text.size());
    const auto next = std::ranges::upper_bound(starts, offset);
    const std::size_t first = std::min(offset, std::max(next[-1], lines::markLength(text)));
    const std::string_view before = text.substr(first, offset - first);
    const bool multiByte = (*this)[span.file].encoding == Encoding::Utf8;
    return {static_cast<std::size_t>(next - starts.begin()), (multiByte ? fromUtf8(before).size() : before.size()) + 1};
}

void Sources::replace(const Patch& patch) {
    Entry& changed = entry(patch.span.file);
    changed.file.bytes.replace(static_cast<qsizetype>(patch.span.begin), static_cast<qsizetype>(patch.span.size()),
                               QByteArrayView(patch.bytes));
    changed.lineStarts.clear();
}

QString excerptOf(std::string_view bytes, Encoding encoding, std::size_t longest) {
    const QString text = printable(decode(bytes.substr(0, longest), encoding).simplified());
    return bytes.size() > longest ? text + u'…' : text;
}

} // namespace welkin
