#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/GameLamps.h"

#include <QSize>

namespace welkin::ambient {

struct Scenery {
    QString backdrop;
    bool smooth = false;
    std::vector<Lamp> lamps;
};

/// What the `.welkin` JSON's `village` and `textures` say. Each path is from the document's folder.
struct ArtFiles {
    Scenery shared; ///< Of each place that has no backdrop of its own.
    std::map<std::string, Scenery, std::less<>> places;
    std::optional<ViewSize> view;
    QString sprite;
    std::map<std::string, QString> textures; ///< By texture key.
};

/// The lamps that are for the preview only in that place: its own, and with the shared backdrop the shared ones.
std::vector<PlacedLamp> previewLampsAt(const ArtFiles& files, const std::string& place);

/// Whether a picture of that size is likelier to be painted than pixel art.
bool seemsSmooth(QSize size);

/// What a camera shows of a backdrop, by the game's own `view` or else a usual one. Nothing if it is shown whole.
std::optional<ViewSize> viewOver(QSize backdrop, bool smooth, std::optional<ViewSize> view);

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
