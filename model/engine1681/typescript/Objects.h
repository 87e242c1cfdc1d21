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
    /// A table may be large, so one that is a whole constant is not copied: `object` lacks its members, and this has
    /// them.
    const Declaration* holder = nullptr;
};

/// What an object is called that several files have a name for.
enum class Naming {
    FirstMention,
    AtHome, ///< As the file that writes it out calls it.
};

/// Those that the modules declare, import or hand to the engine, wherever in their code they do so.
std::vector<FoundObject> findObjects(Evaluator& asWritten, const std::vector<const Module*>& modules, Naming naming);

} // namespace welkin::typescript
