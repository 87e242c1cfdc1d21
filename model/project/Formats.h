#pragma once

#include "model/document/Document.h"
#include "model/document/Folders.h"

#include <memory>
#include <span>

namespace welkin {

struct Format {
    const char* name; ///< To be translated in the context "Format".
    std::span<const char* const> suffixes;
    QByteArray blank; ///< The text of a new file.
    std::unique_ptr<Document> (*factory)(const QString& path, const QByteArray& bytes, const Folders& folders);
    bool (*holds)(const Document& document);

    std::unique_ptr<Document> make(const QString& path, const QByteArray& bytes, const Folders& folders = {}) const {
        return factory(path, bytes, folders);
    }
    QString displayName() const;
    /// As in `*.scn *.scm *.inc`.
    QString patterns() const;
};

std::span<const Format> formats();

/// By the name's suffix, in any letter case. Null if it is none of ours.
const Format* formatOf(const QString& path);
Result<const Format*> knownFormatOf(const QString& path);
const Format& formatOf(const Document& document);

/// The game's file that `path` is the companion of, or else `path`.
QString gameFileOf(const QString& path);

/// With its companion. Asked for a companion, it opens the game's file.
Result<std::unique_ptr<Document>> openDocument(const QString& path, const Folders& folders = {});

} // namespace welkin
