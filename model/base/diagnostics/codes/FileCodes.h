#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// Reading and writing files.
enum class FileCode {
    CannotRead,
    FileTooLarge,
    UnknownFormat,
    WrongSuffix,
    BinaryFile,
    Utf16File,
    Utf16Text,
    UnmarkedUtf8,
    CannotSave,
    ReadOnlyFile,
    ChangedOnDisk,
    BeingWritten,
    Reloaded,
    StillReading,
    FilesWritten,
    FilesNotWritten,
    Repaired,
    NoRecoveryCopy,
    WouldOverwriteInclude,
    OutputExists,
    WouldOverwriteInput,
    LeftBehind,
    InPackage,
    IsFolder,
    AbridgedInclude,
};

std::span<const Message> messagesOf(FileCode area);

} // namespace welkin
