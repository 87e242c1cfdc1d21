#pragma once

#include "model/checks/Diagnostic.h"

#include <QImage>

namespace welkin {

/// In the format that the extension names. The file is replaced in one step, or left as it was.
Outcome savePicture(const QImage& picture, const QString& path);

} // namespace welkin
