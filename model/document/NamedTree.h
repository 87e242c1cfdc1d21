#pragma once

#include "model/document/DocumentContents.h"
#include "model/tree/Literal.h"
#include "model/tree/TreePath.h"

namespace welkin {

/// A tree of literals that paths lead into.
struct NamedTree {
    std::string name; ///< No two trees of a document share it. The main tree has none.
    std::shared_ptr<const Literal> value;
    std::string_view type;  ///< What it is to its engine.
    std::string_view alias; ///< What a user may type for the first tree that has it. May be empty.
    /// It is there to be spread into the other trees of its type, so they are meant to change with it.
    bool feedsItsType = false;

    bool isMain() const { return type.empty(); }
    TreePath path() const { return isMain() ? TreePath::ofMainTree() : TreePath::ofTree(name); }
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

// Each is null if there is none. The `.welkin` JSON is not among the contents: `Document::valueAt` has it too.
const NamedTree* treeAt(const NamedTrees& trees, const TreePath& path);
const Literal* valueIn(const DocumentContents& contents, const TreePath& path);

/// The path that a user means by `TABLE.places.meadow.1.weight`. Its last keys need not exist yet.
/// It leads nowhere unless the text starts with a tree's name or, failing that, with an alias.
TreePath readTreePath(const DocumentContents& contents, std::string_view dotted);

} // namespace welkin
