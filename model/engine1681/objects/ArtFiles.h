#pragma once

#include "model/document/Document.h"
#include "model/engine1681/pixel/NightOptions.h"

namespace welkin::ambient {

/// What the `.welkin` JSON's `village` and `textures` say. Each path is from the document's folder.
struct ArtFiles {
    QString backdrop;
    bool smooth = false;
    std::vector<Lamp> lamps;
    QString sprite;
    std::map<std::string, QString> textures; ///< By texture key.
};

ArtFiles artFilesOf(const Literal& welkinJson, Diagnostics& findings);

/// Each string of the `.welkin` JSON that names a picture.
std::vector<const Literal*> picturePathsIn(const Literal& welkinJson);

/// Reports what `artFilesOf` does, and each picture that is not there.
void checkArtFiles(const Document& document, Diagnostics& findings);

/// The document's own files and the pictures that it names: all that no output may replace.
QStringList filesUsedBy(const Document& document);

/// `path` as the `.welkin` JSON of `document` names it, so that the folder can move. And back.
std::string portablePath(const Document& document, const QString& path);
QString fullPath(const Document& document, const QString& portable);

} // namespace welkin::ambient
