#pragma once

#include "model/document/Document.h"
#include "model/document/Idiom.h"
#include "model/tree/LiteralPath.h"

#include <set>

/// An edit changes the value that was named, and no other. These tell whether a patch of code would, or did.
namespace welkin {

/// Empty if there is no value at the path.
ValueChain valuesAlong(const NamedTree* tree, const TreePath& path);

/// Text that is written elsewhere and exported, but is there to be a part of the edited object.
using OwnParts = std::vector<Span>;

/// The unlocked JSON files that `edit` patches, and the exported lists and objects among the first `depth` values on
/// the way to `path`, such as a region's `meadow.weather`. Those count only if their importers are in sight.
OwnParts ownPartsOf(const Document& document, const Edit& edit, const TreePath& path, std::size_t depth);

/// The constant through which a patch at `place` would reach more than the values at `paths`, or null.
const Constant* sharedConstantAt(const DocumentContents& contents, Span place, const std::vector<TreePath>& paths,
                                 const OwnParts& own);

/// The member that a patch at `place` changes, such as `Palette.dusk`, with its own uses. Else the whole constant.
Constant memberAt(const Constant& constant, Span place, const Sources& sources);

/// Who sees a constant, as a message names them: the places of its uses, and the files that import it.
QStringList usersOf(const Constant& constant, const Sources& sources);

/// A document's values as they are before an edit of those at `paths`.
class OtherValues {
public:
    OtherValues(const DocumentContents& contents, const std::vector<TreePath>& paths, OwnParts own);
    OtherValues(const OtherValues&) = delete;
    OtherValues& operator=(const OtherValues&) = delete;

    /// The paths of the first few others that `edited` has changed.
    QStringList changedIn(const DocumentContents& edited) const;
    /// Whether the edit rewrites a formula that gives other results elsewhere, as the callback of a `map` does.
    bool rewritesFormulaOfOthers(const Edit& edit) const;

private:
    struct Comparison {
        TreePath root;
        OwnParts skipped;
        QStringList& changed;
    };

    void compare(const Literal& before, const Literal& after, const Comparison& comparison, const Way& way) const;

    NamedTrees m_trees;
    Constants m_results;
    OwnParts m_own;
    std::set<const Literal*> m_named;
    std::set<const Literal*> m_onTheWay;
    std::set<Span> m_editedObjects; ///< Under another name, such an object is still the same one.
};

} // namespace welkin
