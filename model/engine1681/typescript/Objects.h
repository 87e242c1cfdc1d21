#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/values/Evaluator.h"

#include <functional>

namespace welkin::typescript {

/// One of the engine's objects, as first written.
struct FoundObject {
    ambient::Object object;
    /// Works its value out again, with an evaluator that knows what the program changes.
    std::function<Literal(Evaluator&)> read;
};

/// Adds the objects that a module declares, imports or hands to the engine, wherever in its code it does so.
void findObjects(Program& program, Evaluator& asWritten, const Module& module, std::vector<FoundObject>& found);

} // namespace welkin::typescript
