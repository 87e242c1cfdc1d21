#include "model/document/NamedTree.h"

#include "model/tree/LiteralPath.h"

namespace welkin {

// A name may hold dots, so the longest that fits wins. Any name wins over an alias.
const NamedTree* takeTree(const NamedTrees& trees, std::string_view& path) {
    for (const bool byAlias : {false, true}) {
        const NamedTree* best = nullptr;
        std::size_t longest = 0;
        for (const NamedTree& tree : trees) {
            const std::string_view name = byAlias ? tree.alias : std::string_view(tree.name);
            if (name.size() <= longest || !startsWithStep(path, name)) continue;
            best = &tree;
            longest = name.size();
        }
        if (!best) continue;
        path.remove_prefix(std::min(longest + 1, path.size()));
        return best;
    }
    return nullptr;
}

const Literal* valueIn(const DocumentContents& contents, std::string_view path) {
    const NamedTree* tree = takeTree(treesOf(contents), path);
    return tree ? literalAt(*tree->value, path) : nullptr;
}

} // namespace welkin
