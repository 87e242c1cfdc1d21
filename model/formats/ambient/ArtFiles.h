#pragma once

#include "model/document/Document.h"
#include "model/pixel/NightOptions.h"

namespace welkin::ambient {

/// What the notebook's `village` and `textures` say. Each path is from the document's folder.
struct ArtFiles {
    QString backdrop;
    bool smooth = false;
    std::vector<Lamp> lamps;
    QString sprite;
    std::map<std::string, QString> textures; ///< By texture key.
};

ArtFiles artFilesOf(const Literal& notebook, Diagnostics& findings);

/// Reports what `artFilesOf` does, and each picture that is not there.
void checkArtFiles(const Document& document, Diagnostics& findings);

/// The document's own files and the pictures that it names: all that no output may replace.
QStringList filesUsedBy(const Document& document);

/// `path` as the notebook of `document` names it, so that the folder can move. And back.
std::string portablePath(const Document& document, const QString& path);
QString fullPath(const Document& document, const QString& portable);

} // namespace welkin::ambient
