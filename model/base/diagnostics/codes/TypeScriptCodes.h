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
    NeedsWrittenValue,
    MissingModule,
    UnknownAlias,
    FromPackage,
    FunctionNotRead,
    CallTooLong,
    OffsetTakenAsZero,
    NoScripts,
    FolderTooLarge,
};

std::span<const Message> messagesOf(TypeScriptCode area);

/// Whether an answer is refused for want of a value, as against for a fault.
inline bool isForUnknownValue(Code code) {
    return code == TypeScriptCode::NeedsPreviewValue || code == TypeScriptCode::NeedsWrittenValue;
}

} // namespace welkin
