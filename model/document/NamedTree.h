#pragma once

#include "model/document/DocumentContents.h"
#include "model/tree/Literal.h"

namespace welkin {

/// What a path starts with that leads into the `.welkin` JSON, or into the one tree that a whole file is about.
inline constexpr std::string_view welkinJsonPath = "#";
inline constexpr std::string_view mainTreePath = "$";

/// A tree of literals that paths lead into.
struct NamedTree {
    std::string name; ///< What such a path starts with. No two trees of a document share it.
    std::shared_ptr<const Literal> value;
    std::string_view type;  ///< What it is to its engine.
    std::string_view alias; ///< The first tree with this alias answers to it too. May be empty.
    /// It is there to be spread into the other trees of its type, so they are meant to change with it.
    bool feedsItsType = false;

    bool isMain() const { return type.empty(); }
};

// Two parts of a document's contents.
using NamedTrees = std::vector<NamedTree>;
using Constants = std::vector<Constant>;

inline const NamedTrees& treesOf(const DocumentContents& contents) {
    return contents.part<NamedTrees>();
}

inline const Constants& constantsOf(const DocumentContents& contents) {
    return contents.part<Constants>();
}

/// The tree that a dotted path starts with, which is taken off the path. Null if there is none.
const NamedTree* takeTree(const NamedTrees& trees, std::string_view& path);

/// The value at such a path, or null.
const Literal* valueIn(const DocumentContents& contents, std::string_view path);

} // namespace welkin
