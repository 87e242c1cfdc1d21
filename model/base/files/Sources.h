#pragma once

#include "model/base/files/Span.h"
#include "model/base/text/Encoding.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <deque>
#include <memory>

namespace welkin {

struct Abridgement;

struct SourceFile {
    QString path; ///< Empty until a new document is saved.
    QByteArray bytes;
    Encoding encoding = Encoding::Utf8;
    bool editable = false; ///< Other sceneries may share an include, so it is locked until the user says otherwise.
    QByteArray saved = bytes;
    /// Null unless the file is too large to be kept whole. `bytes` then lack parts of it, and must never be written.
    std::shared_ptr<const Abridgement> abridgement;

    bool isModified() const { return !bytes.isSharedWith(saved) && bytes != saved; }
};

/// Counted from 1, the column in characters.
struct Position {
    std::size_t line = 1;
    std::size_t column = 1;
};

/// The files of a document, each as its original bytes.
class Sources {
public:
    explicit Sources(SourceFile root);

    FileId add(SourceFile file);
    std::vector<FileId> ids() const;
    SourceFile& operator[](FileId file) { return entry(file).file; }
    const SourceFile& operator[](FileId file) const { return m_files[static_cast<std::size_t>(file)].file; }

    std::string_view bytes(FileId file) const { return viewOf((*this)[file].bytes); }
    std::string_view bytes(Span span) const { return bytes(span.file).substr(span.begin, span.size()); }
    /// Bytes of `file` as they are quoted in a message: decoded, on one line and cut short.
    QString excerpt(std::string_view bytes, FileId file) const;
    Position positionOf(Span span) const;

    void replace(const Patch& patch);
    void replace(FileId file, SourceFile version) { entry(file) = {std::move(version)}; }

    /// Whether the file's bytes are plainly in another encoding than it is read in.
    bool isMisread(FileId file) const;
    /// Whether the patch would put a second encoding into such a file.
    bool wouldMixEncodings(const Patch& patch) const;

private:
    struct Entry {
        SourceFile file;
        mutable QList<std::size_t> lineStarts; ///< Built when a position is asked for, and shared between copies.
        /// The offset last asked for and its UTF-8 column, so that a long line is not counted anew for each finding.
        mutable std::pair<std::size_t, std::size_t> counted{0, 1};
        mutable std::optional<NonAscii> nonAscii; ///< Worked out when it is asked for.
    };

    Entry& entry(FileId file) { return m_files[static_cast<std::size_t>(file)]; }

    std::deque<Entry> m_files;
};

QString excerptOf(std::string_view bytes, Encoding encoding = Encoding::Utf8, std::size_t longest = 120);

} // namespace welkin
