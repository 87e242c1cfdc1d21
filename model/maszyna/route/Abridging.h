#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/base/files/Abridgement.h"
#include "model/base/files/Sources.h"
#include "model/document/Format.h"

namespace welkin::scenery {

/// For an include whose terrain stays on the disk. What is left of it counts as any other file.
inline constexpr qint64 maxTerrainFileMegabytes = 4096;

/// Reads a file that a scenery includes. A large one that is mostly triangles is abridged: each run of them gives way
/// to a short stand-in. One that holds weather stays whole if it can, so that it can be edited.
Result<SourceFile> readInclude(const QString& path, const Format& format);

/// The text of that file with stand-ins for its omissions, each of which learns where its stand-in is.
QByteArray abridgedText(QIODevice& file, std::span<Omission> omissions);

} // namespace welkin::scenery
