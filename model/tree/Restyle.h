#pragma once

#include "model/base/files/Sources.h"
#include "model/tree/Dialect.h"
#include "model/tree/Literal.h"

namespace welkin {

/// As in `60_000`.
std::string groupedDigits(double number);

/// `wanted` in the notation of the literal at `old`: hex, digit groups, quotes.
std::string textInStyleOf(const Sources& sources, Span old, const Literal& wanted, const Dialect& dialect);

/// Ways to make `old` say `wanted`, the most faithful to its author's style first: hex stays hex, quotes stay, and
/// `12 * 60_000` keeps its shape where it can. Only reading back tells whether a way is right.
std::vector<Edit> waysToWrite(const Sources& sources, const Literal& old, const Literal& wanted,
                              const Dialect& dialect);

/// Ways to the same end that leave the place alone where `old` is defined, the nearest to that place first. `parent`
/// holds `old`. `spreadText` is the value's text for after a spread, if it is not to be a plain literal there.
std::vector<Edit> waysToOverride(const Sources& sources, const std::vector<Constant>& constants, const Literal& parent,
                                 const Literal& old, const Literal& wanted, const Dialect& dialect,
                                 const std::string& spreadText = {});

} // namespace welkin
