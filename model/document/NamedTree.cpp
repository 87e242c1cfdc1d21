#include "model/document/NamedTree.h"

#include "model/tree/DottedPath.h"
#include "model/tree/LiteralPath.h"

namespace welkin {
namespace {

/// A name may hold dots, so of the trees that fit, it is the one into which the text leads furthest.
TreePath readPathByName(const NamedTrees& trees, std::string_view dotted) {
    const NamedTree* best = nullptr;
    DottedReading bestReading;
    for (const NamedTree& tree : trees) {
        if (tree.isMain() || !startsWithStep(dotted, tree.name)) continue;
        DottedReading reading = readDottedPathAfter(tree.name, *tree.value, dotted);
        const bool isBetter = !best || reading.goesFurtherThan(bestReading) ||
                              (!bestReading.goesFurtherThan(reading) && tree.name.size() > best->name.size());
        if (!isBetter) continue;
        best = &tree;
        bestReading = std::move(reading);
    }
    return best ? best->path().followedBy(bestReading.steps()) : TreePath();
}

} // namespace

const NamedTree* treeAt(const NamedTrees& trees, const TreePath& path) {
    const auto found = std::ranges::find_if(trees, [&](const NamedTree& tree) {
        return path.root() == (tree.isMain() ? TreePath::Root::Main : TreePath::Root::Named) &&
               path.treeName() == tree.name;
    });
    return found == trees.end() ? nullptr : &*found;
}

const Literal* valueIn(const DocumentContents& contents, const TreePath& path) {
    const NamedTree* tree = treeAt(treesOf(contents), path);
    return tree ? literalAt(*tree->value, path.steps()) : nullptr;
}

TreePath readTreePath(const DocumentContents& contents, std::string_view dotted) {
    const NamedTrees& trees = treesOf(contents);
    if (TreePath named = readPathByName(trees, dotted); !named.leadsNowhere()) return named;
    for (const NamedTree& tree : trees)
        if (!tree.alias.empty() && startsWithStep(dotted, tree.alias))
            return tree.path().followedBy(readDottedPathAfter(tree.alias, *tree.value, dotted).steps());
    return {};
}

} // namespace welkin
