#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/values/Evaluator.h"

namespace welkin::typescript {

/// What a call gives to the engine's class or function of that type, as one object of options. Nothing if it has too
/// few arguments.
std::optional<Literal> optionsOfCall(Evaluator& evaluator, const Node& call, const ambient::TypeTraits& type);

/// Whether a class that may only share the engine's name is given one of the engine's options.
bool hasOptionOf(const Literal& options, ambient::Object::Type type);

/// The prefix that a painter is given for its keys.
std::optional<std::string> prefixOfCall(Evaluator& evaluator, const Node& call, const ambient::TypeTraits& type);

} // namespace welkin::typescript
