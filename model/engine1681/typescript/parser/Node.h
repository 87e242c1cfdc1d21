#pragma once

#include "model/base/files/Span.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace welkin::typescript {

struct Declaration;

/// A made-up global, which is given all that the program throws.
constexpr std::string_view thrownName = "(thrown)";

// The `text` of nodes that share their kind with others.
constexpr std::string_view templateMark = "`";      ///< An `Other`, whose children are its pieces in order.
constexpr std::string_view defaultMark = "default"; ///< An `Either`: the first, or the second where that is undefined.
constexpr std::string_view restMark = "...";        ///< An `Array` or `Object` that a pattern's `...rest` is given.
constexpr std::string_view enumMark = "enum";       ///< An `Object`.
constexpr std::string_view staticMark = "static";   ///< A `This` that is the class itself.

/// An expression. Of statements only their expressions are kept, and the conditions under which a function returns.
struct Node {
    /// With the children of each.
    enum class Kind {
        Number, ///< Without a text, it is the count `position` of an enum's member.
        String,
        Name,
        Array,       ///< The elements.
        Object,      ///< Properties and spreads.
        Property,    ///< The value, and the key unless `text` is that.
        Spread,      ///< What is spread, and in a rest the pattern that it is the rest of.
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

    static constexpr std::uint32_t madeUp = UINT32_MAX;

    Kind kind = Kind::Other;
    int position = 0;
    std::uint32_t index = madeUp; ///< Among its module's nodes.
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
        Namespace,
        Import,
        Field,
    };

    Kind kind = Kind::Variable;
    std::string_view name;
    Span nameSpan;
    std::string_view type;            ///< Its annotation, as written.
    const Node* value = nullptr;      ///< Of `NAME = VALUE`.
    const Node* assignment = nullptr; ///< The first that gives it another value.
    std::vector<const Node*> sources; ///< Everything that it is ever given.
    const Node* owner = nullptr;      ///< The class of a field.
    /// What it starts as, where no plain `NAME = VALUE` says so: in a pattern, a parameter or a getter.
    const Node* definition = nullptr;
    const Node* function = nullptr; ///< The one that it is local to.
    bool isExported = false;
    bool isVar = false;
    bool isOpenMember = false;     ///< What a namespace exports, unless it is a `const`.
    bool isSealed = false;         ///< A member of a class that code which does not know the class leaves alone.
    std::string_view importedName; ///< `*` for a whole module.
    std::string importedFrom;
};

} // namespace welkin::typescript
