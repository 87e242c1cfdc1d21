#pragma once

#include "model/document/Document.h"

#include <span>

namespace welkin {

using FormatList = std::span<const Format>;

/// Every format that Welkin opens.
FormatList formats();
/// That of a `.welkin` file.
const Format& ownFormat();

/// By the name's suffix, in any letter case. Null if it is none of those.
const Format* formatOf(const QString& path, FormatList list = formats());
Result<const Format*> knownFormatOf(const QString& path, FormatList list = formats());

/// The game's file that `path` is the companion of, or else `path`. That of a folder ends with a slash.
QString gameFileOf(const QString& path, FormatList list = formats());

/// Of that text, whatever the disk holds. `path` is empty for a document that has none yet.
std::unique_ptr<Document> makeDocument(const Format& format, const QString& path, const QByteArray& bytes,
                                       const Folders& folders = {});

/// A file or a game's folder, with its companion. Asked for a companion, it opens the game's file.
Result<std::unique_ptr<Document>> openDocument(const QString& path, const Folders& folders = {},
                                               FormatList list = formats());

} // namespace welkin
