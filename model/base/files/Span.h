#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace welkin {

/// A file of a document. The one that was opened is `Root`; its includes follow in the order found.
enum class FileId : std::size_t { Root };

/// Bytes `begin` up to `end` of a file.
struct Span {
    FileId file = FileId::Root;
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    Span front() const { return {file, begin, begin}; }
    Span back() const { return {file, end, end}; }
    bool holds(Span inner) const { return file == inner.file && begin <= inner.begin && inner.end <= end; }
    /// From here to the end of `last`, if that lies in the same file.
    Span through(Span last) const {
        return last.file == file && last.end >= begin ? Span{file, begin, last.end} : *this;
    }
    auto operator<=>(const Span&) const = default;
};

/// Replaces a span with bytes that are already in the file's encoding.
struct Patch {
    Span span;
    std::string bytes;

    bool operator==(const Patch&) const = default;
};

/// Patches applied together: every span is from before the edit. Insertions at one place keep their order.
using Edit = std::vector<Patch>;

inline void append(Edit& edit, const Edit& more) {
    edit.insert(edit.end(), more.begin(), more.end());
}

} // namespace welkin
