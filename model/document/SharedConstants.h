#pragma once

#include "model/document/Document.h"
#include "model/document/Idiom.h"

#include <set>

/// An edit changes the value that was named, and no other. These tell whether a patch of code would, or did.
namespace welkin {

/// Empty if there is no value at the path.
ValueChain valuesAlong(const NamedTree* tree, const TreePath& path);

/// The constant through which a patch at `place` would reach more than the values at `paths`, or null.
const Constant* sharedConstantAt(const DocumentContents& contents, Span place, const std::vector<TreePath>& paths);

/// Who sees a constant, as a message names them: the places of its uses, and the files that import it.
QStringList usersOf(const Constant& constant, const Sources& sources);

/// A document's values as they are before an edit of those at `paths`.
class OtherValues {
public:
    OtherValues(const DocumentContents& contents, const std::vector<TreePath>& paths);
    OtherValues(const OtherValues&) = delete;
    OtherValues& operator=(const OtherValues&) = delete;

    /// The paths of the first few others that `edited` has changed.
    QStringList changedIn(const DocumentContents& edited) const;

private:
    void compare(const Literal& before, const Literal& after, const TreePath& path, QStringList& changed) const;

    NamedTrees m_trees;
    Constants m_results;
    std::set<const Literal*> m_named;
    std::set<const Literal*> m_onTheWay;
    std::set<Span> m_editedObjects; ///< Under another name, such an object is still the same one.
};

} // namespace welkin
