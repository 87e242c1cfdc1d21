#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/pixel/PixelMoment.h"
#include "model/tree/Option.h"

#include <variant>

namespace welkin::ambient {

/// A lamp of any effect, with where it is written.
struct PlacedLamp {
    enum class State {
        Fixed,
        Carried, ///< Of the lights that the game moves, the widest. It is taken for the hero's.
        Unknown,
    };

    std::variant<Lamp, Light, SoftLight> lamp;
    TreePath path;
    State state = State::Fixed;
    Span call;     ///< Empty in the `.welkin` JSON.
    QString cause; ///< The code on which an unknown one depends.

    Point at() const;
    Options options();
};

/// Those that the code makes, in the order of `objects`.
std::vector<PlacedLamp> gameLampsIn(const Objects& objects);

GameLights lightsOf(const std::vector<PlacedLamp>& lamps);

/// Names each lamp that the preview cannot place, and each effect whose feed it cannot follow.
void checkCalls(const Objects& objects, Diagnostics& findings);

} // namespace welkin::ambient
