#pragma once

#include "model/viewing/moment/Shot.h"

#include <QImage>

#include <span>

namespace welkin {

/// Writes along the foot of a picture where it is not what the game will show.
void addCaveats(QImage& picture, std::span<const Shot> shots);

/// In the format that the extension names. The file is replaced in one step, or left as it was.
/// A PNG carries `shots`: that of the picture, or those of a sheet's tiles. Move a large picture in, or it is copied.
Outcome savePicture(QImage picture, const QString& path, std::span<const Shot> shots = {});
/// Likewise, but without the caveats, which depend on the fonts and the language.
Outcome saveBarePicture(QImage picture, const QString& path, std::span<const Shot> shots = {});

/// Whether its extension names a format in which pictures can be saved.
bool isPicturePath(const QString& path);

/// The Moments that a PNG carries, each as its line of text. No pixel is decoded.
Result<std::vector<std::string>> momentsInPicture(const QString& path);

} // namespace welkin
