#pragma once

#include "model/engine1681/typescript/parser/Node.h"

#include <deque>

namespace welkin::typescript {

/// What a call of one of JavaScript's own functions does with objects, told in made-up expressions.
struct BuiltinCall {
    struct Store {
        const Node* target;
        std::string key; ///< Empty for any.
        const Node* value;
    };

    const Node* result = nullptr;    ///< Null if it holds no object that was there before.
    const Node* reordered = nullptr; ///< A list that gains, loses or moves elements.
    std::vector<Store> writes;
    std::vector<Store> additions; ///< To a list, a `Map` or a `Set`.
    const Node* callback = nullptr;
};

/// A method is known by its name alone, whatever it is called on. `madeUp` keeps the new expressions.
std::optional<BuiltinCall> builtinCallOf(const Node& call, std::deque<Node>& madeUp);

/// What `Object.freeze(…)` is given, or null for any other expression.
const Node* frozenBy(const Node& call);

} // namespace welkin::typescript
