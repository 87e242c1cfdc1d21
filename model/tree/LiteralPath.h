#pragma once

#include "model/tree/Literal.h"
#include "model/tree/TreePath.h"

#include <functional>

namespace welkin {

/// Null if there is none, or if it is of another kind, which `findings` is then told.
const Literal* memberOfKind(const Literal& object, std::string_view name, Literal::Kind kind, const char* example,
                            Diagnostics& findings);

// Each is null if there is none.
const Literal* childAt(const Literal& parent, const PathStep& step);
const Literal* literalAt(const Literal& root, const PathSteps& steps);

/// The index or the key of `parent.children[position]`.
PathStep stepTo(const Literal& parent, std::size_t position);

/// How a walk has come to a value. Most values pass unremarked, so the steps are spelt out only on request.
struct Way {
    const Way* before = nullptr; ///< To the parent.
    const Literal* parent = nullptr;
    std::size_t position = 0;

    PathSteps steps() const;
};

/// Visits `value` and everything in it, each with the way to it, except inside a value for which `visit` returns false.
template <std::predicate<const Literal&, const Way&> Visit>
void walk(const Literal& value, const Visit& visit, const Way& way = {}) {
    if (!visit(value, way)) return;
    for (std::size_t position = 0; position < value.children.size(); ++position)
        walk(value.children[position], visit, {&way, &value, position});
}

} // namespace welkin
