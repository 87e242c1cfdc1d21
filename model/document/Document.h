#pragma once

#include "model/base/files/Sources.h"
#include "model/document/Format.h"
#include "model/document/NamedTree.h"

#include <functional>

namespace welkin {

class Idiom;

/// What an edit of a tree does with a constant that other values use too.
enum class SharedValues { Keep, Change };

/// A patch as it was applied, with what it took away.
struct Replacement {
    Patch patch;
    std::string removed;
};

/// Replacements in the order they were made: one step of the undo history.
using Replacements = std::vector<Replacement>;

/// A root file with its includes, and what was read from them. Each format derives from it.
/// The bytes are the truth: every edit patches them, and the contents are read back.
class Document {
public:
    enum class IfChangedOnDisk { Refuse, Overwrite };
    /// The slow part of a save. It touches no document, so any thread may run it.
    using DiskJob = std::function<Outcome()>;
    /// Returns once it has had the job run.
    using JobRunner = std::function<Outcome(const DiskJob&)>;

    virtual ~Document() = default;

    const Format& format() const { return *m_format; }
    const Sources& sources() const { return m_sources; }
    const QString& path() const { return m_sources[FileId::Root].path; }
    /// Whether it is a game's whole folder. The root then has no text, and the companion lies in the folder.
    bool isFolder() const;
    /// The last name in its path. Empty if it has none.
    QString name() const;
    /// The one to show first: the root, or in a folder that of the first object.
    FileId firstFile() const;
    /// Valid until the next edit.
    const DocumentContents& contents() const { return m_contents; }
    /// Grows whenever the contents are read again.
    std::size_t revision() const { return m_revision; }
    std::vector<FileId> modifiedFiles() const;

    // What a format can do. Unless it says otherwise, it cannot.
    /// Whether the document has a sky of its own, or could be given one.
    virtual bool hasSky() const { return false; }
    /// Runs an edit on the part of this document that describes that sky.
    virtual Outcome editSky(const SkyEdit& edit);
    virtual Outcome setStart(LocalTime start);
    /// Whether the file can name its own place.
    virtual bool hasSite() const { return false; }
    /// What `welkin set` does.
    virtual Outcome set(const QString& key, const QStringList& values);
    /// The words that could be typed at a place, in alphabetical order.
    virtual std::vector<std::string_view> wordsAt(Span /*place*/) const { return {}; }
    /// The definitions of the constants and functions that the code at a place uses, however indirectly.
    virtual std::vector<Span> codeBehind(Span /*place*/) const { return {}; }
    /// How its author writes code. Null unless it is a script that is edited that way.
    virtual const Idiom* idiom() const { return nullptr; }

    /// Whether `lookForFiles` might find files that have come or gone on the disk.
    virtual bool mayHaveOtherFiles() const { return false; }
    virtual void lookForFiles() {}

    /// False if the text is so broken that the contents hold nothing of it.
    virtual bool isReadable() const { return true; }
    /// A refusal that points at the fault, unless the text is readable.
    Outcome checkIsReadable() const;
    /// Null unless that file is a tree of literals.
    const Dialect* dialectOf(FileId file) const;

    /// The tree of a `.welkin` file, or of a game file's companion: what the game's format cannot hold.
    /// While its text is broken, the last good one.
    const Literal& welkinJson() const { return *m_welkinJson; }
    const std::optional<Diagnostic>& welkinJsonError() const { return m_welkinJsonError; }
    /// Whether that file is the companion, whose values the game never sees.
    bool isCompanion(FileId file) const { return file == m_welkinJsonFile && file != FileId::Root; }
    void attachCompanion(const QByteArray& bytes);
    /// Gets the `.welkin` JSON ready for an edit. A companion is made on first need.
    Outcome openWelkinJson();
    /// Null if there is none.
    const Literal* valueAt(const TreePath& path) const;

    void setSharedValues(SharedValues policy) { m_sharedValues = policy; }
    SharedValues sharedValues() const { return m_sharedValues; }

    void apply(Edit edit);
    /// Hands over everything applied since the last call.
    Replacements takeReplacements();
    /// What edits since the last call have brought about, that their maker should know.
    Diagnostics takeRemarks() { return std::exchange(m_remarks, {}); }
    void remark(Diagnostic diagnostic) { m_remarks.push_back(std::move(diagnostic)); }
    void undo(const Replacements& change);
    /// Quicker, for whoever has kept the contents from before the change.
    void undo(const Replacements& change, const DocumentContents& before);
    void redo(const Replacements& change);

    /// While there is a `reader`, it is called in place of each reading. It has to `catchUp` before the contents are
    /// used again, on any thread.
    void leaveReadingTo(std::function<void()> reader) { m_reader = std::move(reader); }
    void catchUp();
    /// Whether a patch has not been read yet.
    bool isTextAhead() const { return m_isTextAhead; }
    /// Patches the text into `bytes`.
    void rewrite(FileId file, const QByteArray& bytes);

    void setEncoding(FileId file, Encoding encoding);
    /// Lets edits reach an include, unless it is abridged or may not be written.
    void unlock(FileId file) { m_sources[file].editable = !m_sources[file].abridgement && checkMayWrite(file); }
    /// Refuses a package's file, and the root of a folder.
    Outcome checkMayWrite(FileId file) const;

    /// Takes `bytes` for what the disk holds now, and leaves the text as it is.
    void setSaved(FileId file, const QByteArray& bytes) { m_sources[file].saved = bytes; }
    /// Patches the text into `bytes`, which the disk holds now.
    void reload(FileId file, const QByteArray& bytes);
    /// Takes `version` for an abridged include, which has no edits to keep.
    void reloadAbridged(FileId file, SourceFile version);
    /// Takes over the text of the file at that path, and what it was last saved as. It is not undone.
    void restore(const SourceFile& unsaved, bool isRoot);

    Outcome save(FileId file, IfChangedOnDisk policy = IfChangedOnDisk::Refuse, const JobRunner& run = runHere);
    /// Every file that is modified, up to the first that fails. The remarks have its `accountOfSaving`.
    Outcome saveAll();
    /// Which files a save wrote and which it left, unless it was all about the root file.
    Diagnostics accountOfSaving(const std::vector<FileId>& written) const;
    /// Writes the root file, and no other, under a new name. The companion takes that name too, and is then unsaved.
    Outcome saveAs(const QString& newPath, const JobRunner& run = runHere);

protected:
    /// The most derived constructor has to `reread`.
    explicit Document(const Opening& opening);
    /// With the files of `original`, and without what its format keeps for reading them.
    Document(const Document& original, DocumentContents contents);

    /// Told of each patch before `read`, so that a format can keep what the patch left alone.
    virtual void patched(const Patch& /*patch*/) {}
    virtual void forgetScans() {}
    virtual void forgetIncludes() {}
    virtual DocumentContents read(Sources& sources) = 0;
    /// Gets ready for edits of a text whose contents are known. False if that takes a `read`.
    virtual bool resume(Sources& /*sources*/) { return false; }
    /// While someone types, the picture stays at the last good state.
    DocumentContents lastGoodContents(Diagnostic error) const;
    void reread();

private:
    friend class Transaction;

    static Outcome runHere(const DiskJob& job) { return job(); }
    void takeBack(const Replacements& change);
    void replace(const Patch& patch);
    Diagnostics readWelkinJson();

    const Format* m_format;
    Opening::FurtherReader m_readFurther;
    Sources m_sources;
    std::optional<FileId> m_welkinJsonFile;
    std::shared_ptr<const Literal> m_welkinJson = std::make_shared<Literal>(Literal::object());
    std::optional<Diagnostic> m_welkinJsonError;
    SharedValues m_sharedValues = SharedValues::Keep;
    DocumentContents m_contents;
    std::size_t m_revision = 0;
    std::function<void()> m_reader;
    bool m_isTextAhead = false;
    Replacements m_journal;
    Diagnostics m_remarks;
};

/// Whether a document's path is that of a folder.
bool isFolderPath(const QString& path);

/// Whether the path leads through a `node_modules`.
bool isInPackage(const QString& path);

/// The companion of the game file at `path`.
QString companionPathOf(const QString& path);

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
