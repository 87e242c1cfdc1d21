#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// TypeScript as a language.
enum class TypeScriptCode {
    ScriptSyntax,
    ScriptUnclosed,
    SelfReference,
    TooManyValues,
    MissingImport,
    MissingScript,
    NotFixed,
    NotRead,
    ChangedLater,
    HandedOver,
    ChangesNotFollowed,
    NeedsPreviewValue,
    MissingModule,
    UnknownAlias,
    FromPackage,
    FunctionNotRead,
    CallTooLong,
    OffsetTakenAsZero,
    NoScripts,
    FolderTooLarge,
    InPackage,
    IsFolder,
};

std::span<const Message> messagesOf(TypeScriptCode area);

} // namespace welkin
