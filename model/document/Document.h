#pragma once

#include "model/document/Project.h"
#include "model/document/Sources.h"

#include <functional>

namespace welkin {

namespace scenery {
class Scenery;
}

/// A patch as it was applied, with what it took away.
struct Replacement {
    Patch patch;
    std::string removed;
};

/// Replacements in the order they were made: one step of the undo history.
using Change = std::vector<Replacement>;

/// A root file with its includes, and what was read from them. Each format derives from it.
/// The bytes are the truth: every edit patches them, and the project is read back.
class Document {
public:
    using SkyEdit = std::function<Outcome(scenery::Scenery&)>;
    enum class IfChangedOnDisk { Refuse, Overwrite };

    virtual ~Document() = default;

    const Sources& sources() const { return m_sources; }
    const QString& path() const { return m_sources[FileId::Root].path; }
    /// Valid until the next edit.
    const Project& project() const { return m_project; }
    std::vector<FileId> modifiedFiles() const;

    /// Runs one of the edits of formats/scenery on the part of this document that describes the sky.
    virtual Outcome editSky(const SkyEdit& edit) = 0;
    virtual Outcome setStart(LocalTime start) = 0;
    /// What `welkin set` does.
    virtual Outcome set(const QString& key, const QStringList& values) = 0;
    /// The words that could be typed at a place, in alphabetical order.
    virtual std::vector<std::string_view> wordsAt(Span place) const = 0;
    /// False if the text is so broken that the project holds nothing of it.
    virtual bool isReadable() const { return true; }
    /// Whether the weather comes from a weather section, or could.
    virtual bool hasSky() const { return true; }
    /// How the values of `Project::objects` are written.
    virtual Syntax literalSyntax() const { return Syntax::Json; }
    /// Whether the file can name its own place. A scenery cannot: the game has one place for all.
    virtual bool hasSite() const { return false; }

    void apply(Edit edit);
    /// Hands over everything applied since the last call.
    Change takeChange();
    /// What edits since the last call have brought about, that their maker should know.
    Diagnostics takeRemarks() { return std::exchange(m_remarks, {}); }
    void undo(const Change& change);
    void redo(const Change& change);

    void setEncoding(FileId file, Encoding encoding);
    /// Lets edits reach an include.
    void unlock(FileId file) { m_sources[file].editable = true; }

    Outcome save(FileId file, IfChangedOnDisk policy = IfChangedOnDisk::Refuse);
    /// Writes the root file, and no other, under a new name.
    Outcome saveAs(const QString& newPath);

protected:
    explicit Document(SourceFile root) : m_sources(std::move(root)) {}

    /// Told of each patch before `read`, so that a format can keep what the patch left alone.
    virtual void patched(const Patch& /*patch*/) {}
    virtual void forgetScans() {}
    virtual Project read(Sources& sources) = 0;
    /// While someone types, the picture stays at the last good state.
    Project lastGoodProject(Diagnostic error) const;
    void remark(Diagnostic diagnostic) { m_remarks.push_back(std::move(diagnostic)); }
    void reread() { m_project = read(m_sources); }

private:
    friend class Transaction;

    void replace(const Patch& patch);

    Sources m_sources;
    Project m_project;
    Change m_journal;
    Diagnostics m_remarks;
};

/// Takes back whatever is applied during its life, unless it is committed.
class Transaction {
public:
    explicit Transaction(Document& document) : m_document(&document), m_mark(document.m_journal.size()) {}
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() { m_document = nullptr; }

private:
    Document* m_document;
    std::size_t m_mark;
};

} // namespace welkin
