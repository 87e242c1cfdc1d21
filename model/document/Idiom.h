#pragma once

#include "model/tree/Literal.h"
#include "model/tree/TreePath.h"

namespace welkin {

/// The values that a path leads through, from its tree's root to its end.
using ValueChain = std::vector<const Literal*>;

/// One way to make an edit.
struct Rewrite {
    Edit edit;
    /// What that code needs, and what changes no value: an import, an enum's member, a word in a type.
    Edit groundwork;

    bool operator==(const Rewrite&) const = default;
};

/// New code for a value, with lines that end in LF.
struct Phrase {
    std::string text;
    Edit groundwork;
};

/// How a script's author writes things. It only proposes: `TreeEdit` reads each proposal back.
/// With a `slack`, a number may be that far from the one asked for if it can then be written as its neighbours are.
class Idiom {
public:
    struct Ways {
        std::vector<Rewrite> rewrites; ///< The nearest to the value's definition first.
        bool areTheOnlyOnes = false;   ///< A function makes the value, so what is written there is not the value's own.
    };

    virtual ~Idiom() = default;

    virtual Ways waysToSet(const ValueChain& chain, const Literal& wanted, double slack) const = 0;
    /// Whether the chain ends at an entry that a call makes, which can only be written anew.
    virtual bool isMadeByCall(const ValueChain& chain) const = 0;
    /// For the value at the chain's end, if it were written at `place` instead.
    virtual Phrase phraseFor(const ValueChain& chain, const Literal& value, Span place, double slack) const = 0;
    /// Ways to write `value` at `place`, for that step of the list or object at the chain's end. For a step that is a
    /// key, the key is part of the phrase.
    virtual std::vector<Phrase> waysToAdd(const ValueChain& chain, const PathStep& step, const Literal& value,
                                          Span place, double slack) const = 0;
    virtual std::vector<Rewrite> waysToRename(const ValueChain& chain, const std::string& key) const = 0;
    /// The patches that keep declared types right when a literal becomes `value`. `oldText` is that of the string
    /// which it replaces, if any. The name of a place counts as a string under the key `place`.
    virtual Edit typeUpdatesFor(const std::string& oldText, const Literal& value) const = 0;

    /// The same change, with its lines broken as the project's formatter would.
    virtual Edit laidOut(const Edit& edit) const = 0;
    /// Takes away one thing that only `removedCode` needed: a name in an import of that file, or an enum's member that
    /// has never been saved. Empty if there is none.
    virtual Edit leftoverOf(FileId file, std::string_view removedCode) const = 0;
};

/// As `saysTheSame`, but a fraction may differ in its last digits, as `19.2 / 24` does from 0.8, and any number by
/// `slack`.
bool comesTo(const Literal& value, const Literal& wanted, double slack);

} // namespace welkin
