#pragma once

#include "model/base/files/Abridgement.h"

#include <optional>

/// What was learnt by reading through a large file is kept in the user's cache, for as long as the file stays as it is.
namespace welkin::scenery {

/// Nothing unless a note on that version of the file is there, and whole.
std::optional<QByteArray> recallNote(const QString& path, const FileStamp& stamp);
/// If that fails, the file is simply read through again next time.
void keepNote(const QString& path, const FileStamp& stamp, const QByteArray& note);

} // namespace welkin::scenery
