#pragma once

#include "model/engine1681/typescript/writing/Rephraser.h"

namespace welkin::typescript {

/// Values that play the part which a new one is to play, the nearest first.
using Models = std::vector<const Literal*>;

/// Those for the value at the chain's end, which is the first of them.
Models modelsOf(const ValueChain& chain);
/// Those for a child of the values `parents`.
Models modelsWithin(const Models& parents, const PathStep& step);

/// Writes new code for one place as its neighbours are written: `{ kind: Kind.Fog, weight: 1 }` beside `Kind.Snow`.
class Composer {
public:
    /// `root` is the tree that gets the value.
    Composer(Rephraser& rephraser, const Literal& root, Span place)
        : m_rephraser(rephraser), m_root(root), m_place(place) {}

    Phrase value(const Literal& value, const Models& models);
    /// `[Place.Glade]` beside `[Place.Peak]`, and else the plain key.
    Phrase key(const std::string& key, const Literal* neighbour);
    /// Nothing unless its neighbours are members of an enum.
    std::optional<Phrase> enumMember(const Literal& text, const Models& models);

private:
    const Node* expressionOf(const Literal& model) const;
    std::optional<Phrase> memberLikeOne(const Node* model, const Literal& value);
    Phrase scalar(const Literal& value, const Models& models);
    Phrase list(const Literal& value, const Models& models);
    Models namesakesOf(const Literal& value) const;

    Rephraser& m_rephraser;
    const Literal& m_root;
    Span m_place;
};

/// A value that has no neighbours to go by.
std::string plainCode(const Literal& value, const CodeStyle& style);

} // namespace welkin::typescript
