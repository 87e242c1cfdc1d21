#pragma once

#include "model/section/Token.h"

#include <optional>

namespace welkin::section {

/// Words between one that opens them and one that closes them, as those of a weather section are.
struct WordBlock {
    Token opener;
    Tokens words;
    std::optional<Token> closer;

    bool operator==(const WordBlock&) const = default;
};

} // namespace welkin::section
