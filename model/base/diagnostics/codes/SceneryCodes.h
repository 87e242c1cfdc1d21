#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// A scenery's includes and blocks.
enum class SceneryCode {
    MissingInclude,
    MissingIncludes,
    IncludeLoop,
    IncludesTooDeep,
    TooManyIncludes,
    UnclosedInclude,
    IncludeEndCase,
    IncludeCase,
    UnclosedSection,
    UnclosedBlock,
    UnclosedQuote,
    UnclosedComment,
    CommentHidesLines,
    StrayEndweather,
};

std::span<const Message> messagesOf(SceneryCode area);

} // namespace welkin
