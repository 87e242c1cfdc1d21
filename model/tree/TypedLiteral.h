#pragma once

#include "model/tree/Literal.h"

namespace welkin {

/// Typed words as a value: a number, a colour, a switch or a name, or a list of them. `like` is what they replace.
Literal literalOf(const QStringList& words, const Literal& like = {});

} // namespace welkin
