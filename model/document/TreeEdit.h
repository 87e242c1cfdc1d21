#pragma once

#include "model/document/Document.h"

namespace welkin {

class WrittenList;

/// Edits of a document's literals, by the paths of `Document::valueAt`. Each step is read back. After a step has
/// failed the others do nothing, and nothing stays changed unless `commit` succeeds.
/// A step changes the value that it names and no other, unless the document's `sharedValues` says otherwise.
class TreeEdit {
public:
    explicit TreeEdit(Document& document);

    /// What is missing on the way to it is added.
    TreeEdit& set(const std::string& path, const Literal& value);
    /// Gives several values the same new one. A constant that only they use stays theirs.
    TreeEdit& setAll(const std::vector<std::string>& paths, const Literal& value);
    /// For a key that may hold dots.
    TreeEdit& setMember(const std::string& objectPath, const Literal& member);
    /// A list that is missing is added.
    TreeEdit& insert(const std::string& listPath, std::size_t index, const Literal& element);
    /// Repeats an element as it is written, right after it.
    TreeEdit& duplicate(const std::string& listPath, std::size_t index);
    /// `step` is a key, or an index as text.
    TreeEdit& remove(const std::string& parentPath, const std::string& step);
    TreeEdit& exchange(const std::string& listPath, std::size_t one, std::size_t other);
    TreeEdit& rename(const std::string& objectPath, const std::string& key, const std::string& newKey);
    /// Rewrites an unfixed `x` as `{ ...x }`, which can take members.
    TreeEdit& spread(const std::string& path);
    /// A step of the caller's own.
    TreeEdit& then(const std::function<Outcome()>& step);

    /// Refuses if the steps together have brought a new error.
    Outcome commit();

private:
    using Check = std::function<bool(const Literal& now)>;
    using ListEdit = std::function<Result<Edit>(const WrittenList& written, const Literal& list)>;

    Outcome write(const std::string& objectPath, const Literal& member);
    Outcome overwrite(const std::string& objectPath, const Literal& old, Literal member);
    Outcome restructure(const std::string& path, std::ptrdiff_t growth, const ListEdit& plan);
    Outcome applyFirstThatWorks(const std::vector<Edit>& ways, const std::string& path, const Check& check);
    Outcome tryToApply(const Edit& edit, const std::vector<std::string>& paths, const Check& check);
    std::optional<Diagnostic> sharingOf(const Edit& edit, const std::vector<std::string>& paths) const;

    Document& m_document;
    Transaction m_transaction;
    Diagnostics m_errorsBefore;
    Diagnostics m_remarks;
    /// They go with the next patch, even into a locked file: the game would not compile without them.
    Edit m_typeUpdates;
    std::vector<std::string> m_namedTogether;
    Outcome m_outcome;
};

} // namespace welkin
