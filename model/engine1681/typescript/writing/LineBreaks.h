#pragma once

#include "model/engine1681/typescript/writing/CodeStyle.h"

#include <memory>

/// Text with the places where it may break, and the choice among them. The method is Wadler's, as in Prettier: a group
/// stays on one line if that fits, and otherwise breaks at each of its own places.
namespace welkin::typescript::breaks {

struct Shape;
using Piece = std::shared_ptr<const Shape>;
using Pieces = std::vector<Piece>;

Piece text(std::string_view text);
/// It takes no room, and breaks the groups around it.
Piece lineComment(std::string_view text);
/// A line break, or else `otherwise`.
Piece breakOr(std::string_view otherwise);
Piece hardBreak();
/// Text that shows only in a group that is broken.
Piece ifBroken(std::string_view text);

Piece sequence(Pieces parts);
Piece indented(Pieces parts);
Piece group(Pieces parts, bool isBroken = false);
/// As many to a line as fit. Every second part is a break.
Piece filled(Pieces parts);
/// The first whose first line fits, or else the last.
Piece firstThatFits(Pieces choices);

bool mustBreak(const Piece& piece);

/// With LF. It is to follow `indent`, which its further lines start with.
std::string print(const Piece& piece, std::string_view indent, const CodeStyle& style);

} // namespace welkin::typescript::breaks
