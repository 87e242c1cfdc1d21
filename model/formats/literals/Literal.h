#pragma once

#include "model/checks/Diagnostic.h"

#include <memory>
#include <string_view>

namespace welkin {

enum class Syntax { Json, TypeScript };

/// A value written out in a file, with its place. The formats that are trees of literals share it.
struct Literal {
    enum class Kind { Null, Boolean, Number, String, Array, Object, Unfixed };

    Kind kind = Kind::Null;
    Span span;       ///< The expression that gives the value, behind any constants.
    Span use;        ///< Where its array or object names it.
    std::string key; ///< Its name in the object that holds it.
    Span keySpan;
    double number = 0;
    std::string text; ///< Of a string; of an object, the class that it is the options of.
    std::vector<Literal> children;
    std::shared_ptr<const Diagnostic> reason; ///< Why it is unfixed.

    /// The last member of that name, or null.
    const Literal* member(std::string_view name) const {
        for (auto child = children.rbegin(); kind == Kind::Object && child != children.rend(); ++child)
            if (child->key == name) return &*child;
        return nullptr;
    }
};

} // namespace welkin
