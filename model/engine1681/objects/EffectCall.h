#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/pixel/ClockFeed.h"

namespace welkin::ambient {

/// The names in each piece of code round a call, from its own statement outwards to its file.
using NamesAround = std::vector<std::vector<std::string>>;

/// A call that makes an effect, feeds it or gives it a lamp.
struct EffectCall {
    Object::Type effect = Object::Type::NightShade;
    Span span;
    NamesAround within;
    std::string text; ///< Of a lamp's call, to quote from.
    Span statement;   ///< With its semicolon. Empty unless that can be removed, or followed by another.
    Span receiver;    ///< What the code calls the effect there, as `this.night`. May be empty.
    std::optional<ClockFeed> feed;
    std::optional<Span> unknownFeed;
    bool isMoved = false; ///< Of a light: the game gives it another position later.
};

} // namespace welkin::ambient
