#pragma once

#include "model/checks/Diagnostic.h"

#include <span>
#include <string_view>

namespace welkin {

struct Message {
    Code code;
    std::string_view name; ///< Stable, and never translated.
    Severity severity;
    const char* text;
};

std::span<const Message> messages();

std::string_view nameOf(Code code);

/// In the user's language, as plain text.
QString messageOf(const Diagnostic& diagnostic);
QString severityText(Severity severity);

} // namespace welkin
