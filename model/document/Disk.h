#pragma once

#include "model/checks/Diagnostic.h"

#include <QByteArray>

namespace welkin {

inline constexpr qint64 maxFileMegabytes = 256;

Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step, or leaves it as it was. Permissions and symbolic links stay.
Outcome writeFile(const QString& path, const QByteArray& bytes);

} // namespace welkin
