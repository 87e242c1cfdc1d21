#pragma once

#include "model/base/files/Span.h"
#include "model/base/text/Ascii.h"

namespace welkin::section {

/// A word as the simulator sees it: without its quotes, and with an include's parameters filled in.
struct Token {
    std::string text;
    Span span;
    bool quoted = false;
    bool substituted = false;  ///< Holds a parameter, so the bytes of its span say something else.
    bool cutByComment = false; ///< `//` follows without a space.

    bool is(std::string_view keyword) const { return ascii::sameWord(text, keyword); }
    bool meansYes() const { return is("yes") || is("true") || is("1"); }
    bool operator==(const Token&) const = default;
};

using Tokens = std::vector<Token>;

} // namespace welkin::section
