#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// JSON, and what all trees of literals share.
enum class TreeCode {
    JsonSyntax,
    JsonComment,
    JsonTrailingComma,
    BadJsonString,
    NestedTooDeep,
    DuplicateKey,
    NoBreakSpaceInCode,
    EmptyWelkinFile,
    MissingVersion,
    NewerVersion,
    WrongValue,
    SharedConstant,
    ValueIsShared,
    FormulaIsShared,
    ChangedEverywhere,
    ValueNotFixed,
    NotWrittenHere,
    KeyTaken,
    ShareOutOfReach,
    ShareOfNothing,
};

std::span<const Message> messagesOf(TreeCode area);

} // namespace welkin
