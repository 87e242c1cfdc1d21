#pragma once

#include <QString>

#include <filesystem>
#include <string_view>

// On Linux a file's name is bytes, and one that was unpacked from a Windows archive is often not UTF-8. Qt's file
// classes cannot reach such a file. So a path keeps each of those bytes as a lone surrogate, and goes to the disk
// through these functions.

namespace welkin {

QString pathFromBytes(std::string_view bytes);
QString pathFromNative(const std::filesystem::path& path);
std::filesystem::path nativePath(const QString& path);

/// With every link followed. Empty if there is no such file.
QString realPathOf(const QString& path);

bool pathExists(const QString& path);
bool isFolder(const QString& path);
bool isOrdinaryFile(const QString& path);

/// Also through a link of either kind. A file that is not there is known by its path.
bool isSameFile(const QString& one, const QString& other);

} // namespace welkin
