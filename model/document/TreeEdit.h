#pragma once

#include "model/document/Document.h"

namespace welkin {

class WrittenList;

/// Edits of a document's literals. Each step is read back. After a step has
/// failed the others do nothing, and nothing stays changed unless `commit` succeeds.
/// A step changes the value that it names and no other, unless the document's `sharedValues` says otherwise.
class TreeEdit {
public:
    explicit TreeEdit(Document& document);

    /// The members that are missing on the way to it are added.
    TreeEdit& set(const TreePath& path, const Literal& value);
    /// Gives several values the same new one. A constant that only they use stays theirs.
    TreeEdit& setAll(const std::vector<TreePath>& paths, const Literal& value);
    /// A list that is missing is added.
    TreeEdit& insert(const TreePath& listPath, std::size_t index, const Literal& element);
    /// Repeats an element as it is written, right after it.
    TreeEdit& duplicate(const TreePath& listPath, std::size_t index);
    /// A member or an element.
    TreeEdit& remove(const TreePath& path);
    TreeEdit& exchange(const TreePath& listPath, std::size_t one, std::size_t other);
    TreeEdit& rename(const TreePath& memberPath, const std::string& newKey);
    /// Rewrites an unfixed `x` as `{ ...x }`, which can take members.
    TreeEdit& spread(const TreePath& path);
    /// A step of the caller's own.
    TreeEdit& then(const std::function<Outcome()>& step);

    /// Refuses if the steps together have brought a new error.
    Outcome commit();

private:
    using Check = std::function<bool(const Literal& now)>;
    using ListEdit = std::function<Result<Edit>(const WrittenList& written, const Literal& list)>;

    Outcome write(const TreePath& path, const Literal& value);
    Outcome overwrite(const TreePath& path, const Literal& old, Literal member);
    Outcome restructure(const TreePath& path, std::ptrdiff_t growth, const ListEdit& plan);
    Outcome applyFirstThatWorks(const std::vector<Edit>& ways, const TreePath& path, const Check& check);
    Outcome tryToApply(const Edit& edit, const std::vector<TreePath>& paths, const Check& check);
    std::optional<Diagnostic> sharingOf(const Edit& edit, const std::vector<TreePath>& paths) const;

    Document& m_document;
    Transaction m_transaction;
    Diagnostics m_errorsBefore;
    Diagnostics m_remarks;
    /// They go with the next patch, even into a locked file: the game would not compile without them.
    Edit m_typeUpdates;
    std::vector<TreePath> m_namedTogether;
    Outcome m_outcome;
};

} // namespace welkin
