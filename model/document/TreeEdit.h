#pragma once

#include "model/document/Document.h"
#include "model/document/Idiom.h"

#include <map>

namespace welkin {

class WrittenList;

/// Edits of a document's literals. Each step is read back. After a step has
/// failed the others do nothing, and nothing stays changed unless `commit` succeeds.
/// A step changes the value that it names and no other, unless the document's `sharedValues` says otherwise.
class TreeEdit {
public:
    explicit TreeEdit(Document& document);

    /// From here on, a number may come out that far from the one given, if the file's idiom then has a way to write it.
    TreeEdit& allowSlack(double slack);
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
    /// Patches of the caller's own, laid out as their files are. They are not read back.
    TreeEdit& patch(const Edit& edit);
    /// A step of the caller's own.
    TreeEdit& then(const std::function<Outcome()>& step);

    /// Refuses if the steps together have brought a new error.
    Outcome commit();

private:
    /// What is done to the value at a path.
    enum class Change { Replace, Restructure };
    using Check = std::function<bool(const Literal& now)>;
    using ListEdit = std::function<Result<Edit>(const WrittenList& written, const Literal& list)>;
    using ListWays = std::function<Result<std::vector<Rewrite>>(const WrittenList& written, const Literal& list)>;

    /// Null for a file that has no author's ways to follow.
    const Idiom* idiomAt(Span place) const;
    ValueChain chainTo(const TreePath& path) const;
    Outcome write(const TreePath& path, const Literal& value);
    Outcome overwrite(const TreePath& path, const Literal& old, Literal member);
    std::vector<Rewrite> plainWays(const TreePath& path, const Literal& old, const Literal& member) const;
    /// `step` is a new key, or the index that an element is to get.
    Outcome add(const TreePath& listPath, const PathStep& step, const Literal& value);
    Outcome restructure(const TreePath& path, std::ptrdiff_t growth, const ListEdit& plan);
    Outcome restructureOneWay(const TreePath& path, const ListWays& plan, const Check& check);
    Outcome applyFirstThatWorks(const std::vector<Rewrite>& ways, const TreePath& path, Change change,
                                const Check& check);
    Outcome tryToApply(const Rewrite& way, const std::vector<TreePath>& paths, Change change, const Check& check);
    Outcome checkMayPatch(const Edit& edit, bool mayBeLocked) const;
    /// Returns the patches as they were applied.
    Edit applyLaidOut(const Edit& edit);
    void removeLeftovers(const std::map<FileId, std::string>& removedCode);
    std::optional<Diagnostic> sharingOf(const Edit& edit, const std::vector<TreePath>& paths,
                                        const std::vector<Span>& own) const;

    Document& m_document;
    Transaction m_transaction;
    Diagnostics m_errorsBefore;
    Diagnostics m_remarks;
    double m_slack = 0;
    std::vector<TreePath> m_namedTogether;
    Outcome m_outcome;
};

} // namespace welkin
