#pragma once

#include "model/base/files/Span.h"

#include <optional>
#include <string_view>

namespace welkin::typescript {

struct Declaration;

/// A made-up global, which is given all that the program throws.
constexpr std::string_view thrownName = "(thrown)";

/// An expression. Of statements only their expressions are kept: Welkin does not follow the order in which code runs.
struct Node {
    /// With the children of each.
    enum class Kind {
        Number,
        String,
        Name,
        Array,       ///< The elements.
        Object,      ///< Properties and spreads.
        Property,    ///< The value, and the key unless `text` is that.
        Spread,      ///< What is spread.
        Member,      ///< The object, and the key unless `text` is that. With neither, it stands for any member.
        Call,        ///< The function, and the arguments.
        New,         ///< The class, and the arguments.
        Function,    ///< An `Either` of what it returns, and then its other expressions. `text` is its result's type.
        Argument,    ///< The function that is given it, at `position`.
        This,        ///< The class or object literal that it stands in, if it does.
        Unary,       ///< The operand of `text`.
        Binary,      ///< The operands of `text`.
        Assignment,  ///< The target and the value.
        Conditional, ///< The condition and the two choices.
        Wrapper,     ///< An expression in brackets, or with a cast to the type `text`.
        Either,      ///< Any one of them. A `class` is one of its constructors, and `super` its base, with that `text`.
        Other,       ///< A template, a pattern, JSX or the like, with the expressions in it.
        Broken,      ///< Something that was not expected at `span`, and the expression before it.
    };

    static constexpr int anyPosition = -1;

    Kind kind = Kind::Other;
    int position = 0;
    Span span;
    std::string_view text;
    std::vector<const Node*> children;
    std::string_view label;                   ///< The name that it is assigned to.
    const Declaration* declaration = nullptr; ///< Of a name. Null for a global.

    bool is(Kind wanted) const { return kind == wanted; }
    bool isGlobal(std::string_view name) const { return kind == Kind::Name && !declaration && text == name; }
    bool isClass() const { return kind == Kind::Either && text == "class"; }
    const Node& child(std::size_t index) const { return *children[index]; }
    /// Without brackets and casts.
    const Node& unwrapped() const;
    /// Of a property or a member, where it is written out.
    std::optional<std::string> key() const;
};

/// What a name stands for.
struct Declaration {
    enum class Kind {
        Variable,
        Parameter,
        Function,
        Class,
        Enumeration,
        Import,
        Field
    }; ///< A namespace counts as an enumeration.

    Kind kind = Kind::Variable;
    std::string_view name;
    Span nameSpan;
    std::string_view type;            ///< Its annotation, as written.
    const Node* value = nullptr;      ///< Of `NAME = VALUE`.
    const Node* assignment = nullptr; ///< The first that gives it another value.
    std::vector<const Node*> sources; ///< Everything that it is ever given.
    const Node* owner = nullptr;      ///< The class of a field.
    bool isExported = false;
    bool isVar = false;
    std::string_view importedName; ///< `*` for a whole module.
    std::string importedFrom;
};

} // namespace welkin::typescript
