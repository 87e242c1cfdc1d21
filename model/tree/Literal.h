#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <memory>
#include <string_view>

namespace welkin {

/// A value written out in a file, with its place. The formats that are trees of literals share it.
struct Literal {
    enum class Kind { Null, Boolean, Number, String, Array, Object, Unfixed };

    Kind kind = Kind::Null;
    bool isFloat = false;        ///< To Lua, 8.0 is a float and 8 an integer.
    bool isGivenToClass = false; ///< It stands for `new Class(it)`.
    Span span;                   ///< The expression that gives the value, behind any constants.
    Span use;                    ///< Where its array or object names it.
    std::string key;             ///< Its name in the object that holds it.
    Span keySpan;
    double number = 0;
    std::string text; ///< Of a string.
    std::vector<Literal> children;
    std::shared_ptr<const Diagnostic> reason; ///< Why it is unfixed.
    std::size_t inputs = 0;                   ///< Of an unfixed one: a hash of the known values that it is made from.
    std::shared_ptr<const Diagnostic> doubt;  ///< Why the game may have another value than the one that is written.

    static Literal ofBoolean(bool value) { return {.kind = Kind::Boolean, .number = value ? 1. : 0.}; }
    static Literal ofNumber(double value) { return {.kind = Kind::Number, .number = value}; }
    static Literal ofText(std::string_view value) { return {.kind = Kind::String, .text = std::string(value)}; }
    static Literal array(std::vector<Literal> elements = {}) {
        return {.kind = Kind::Array, .children = std::move(elements)};
    }
    static Literal object(std::vector<Literal> members = {}) {
        return {.kind = Kind::Object, .children = std::move(members)};
    }
    /// A value that is known only when the game runs, or cannot be worked out.
    static Literal unfixed(Diagnostic why) {
        return {.kind = Kind::Unfixed, .span = why.span, .reason = std::make_shared<const Diagnostic>(std::move(why))};
    }

    /// As a member of an object.
    Literal named(std::string_view name) const {
        Literal copy = *this;
        copy.key = name;
        return copy;
    }

    /// The last member of that name, or null.
    const Literal* member(std::string_view name) const {
        for (auto child = children.rbegin(); kind == Kind::Object && child != children.rend(); ++child)
            if (child->key == name) return &*child;
        return nullptr;
    }

    /// Null too if the member is of another kind.
    const Literal* member(std::string_view name, Kind wanted) const {
        const Literal* found = member(name);
        return found && found->kind == wanted ? found : nullptr;
    }

    /// Lua writes an empty list as it does an empty object.
    bool isList() const { return kind == Kind::Array || (kind == Kind::Object && children.empty()); }
};

/// A named value of a script, and where the name is used.
struct Constant {
    std::string name;
    Span value;
    std::vector<Span> uses;
    bool isExported = false;
    Literal result; ///< What an exported one comes to, where no object tells that already.
};

/// Whether two values mean the same, however they are written: a colour may be a number or text.
bool saysTheSame(const Literal& one, const Literal& other);

/// Whether a member of that name holds a 0xRRGGBB colour.
bool isColourKey(std::string_view key);

} // namespace welkin
