#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <QFile>

#include <optional>

namespace welkin::platform {

/// Or why it cannot be opened.
tl::expected<void, QString> openToRead(QFile& file, const QString& path);

/// What `writeFile` does, or with `expected`, `replaceFile`.
Outcome save(const QString& path, const QByteArray& bytes, const std::optional<QByteArray>& expected);

} // namespace welkin::platform
