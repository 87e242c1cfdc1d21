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
};

std::span<const Message> messagesOf(TypeScriptCode area);

} // namespace welkin
