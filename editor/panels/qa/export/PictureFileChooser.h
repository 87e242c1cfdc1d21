#pragma once

#include <QString>

class QWidget;

namespace welkin {

/// Where the last picture went, or for the first one `otherwise`.
QString pictureFolder(const QString& otherwise);
/// Asks where to save a picture. `suggestion` is a path without its extension. Empty if the user declines.
QString choosePictureFile(QWidget* parent, const QString& title, const QString& suggestion);
/// Likewise for a moving picture.
QString chooseAnimationFile(QWidget* parent, const QString& title, const QString& suggestion);

} // namespace welkin
