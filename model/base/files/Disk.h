#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <QByteArray>

namespace welkin {

inline constexpr qint64 maxFileMegabytes = 256;

Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step, or leaves it as it was. Its owner, permissions, attributes and links stay.
/// A pipe or a device is written to.
Outcome writeFile(const QString& path, const QByteArray& bytes);

/// Likewise, but refuses if the file holds neither `expected` nor `bytes`, or if another program writes to it
/// meanwhile. A file that has gone is made anew.
Outcome replaceFile(const QString& path, const QByteArray& expected, const QByteArray& bytes);

/// Refuses an output that is one of the inputs, by whatever path or link.
Outcome checkIsNoInput(const QString& output, const QStringList& inputs);

} // namespace welkin
