#pragma once

#include "model/document/Span.h"

#include <string_view>

namespace welkin {

/// A value written out in a file, with its place. The formats that are trees of literals share it.
struct Literal {
    enum class Kind { Null, Boolean, Number, String, Array, Object };

    Kind kind = Kind::Null;
    Span span;
    std::string key; ///< Its name in the object that holds it.
    Span keySpan;
    double number = 0;
    std::string text;
    std::vector<Literal> children;

    /// The last member of that name, or null.
    const Literal* member(std::string_view name) const {
        for (auto child = children.rbegin(); kind == Kind::Object && child != children.rend(); ++child)
            if (child->key == name) return &*child;
        return nullptr;
    }
};

} // namespace welkin
