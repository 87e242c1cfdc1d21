#pragma once

#include "model/base/files/Sources.h"
#include "model/document/DocumentContents.h"

#include <functional>

namespace welkin {

namespace scenery {
class Scenery;
}

/// What a path starts with that leads into the `.welkin` JSON, or into the table of a `config.lua`.
inline constexpr std::string_view welkinJsonPath = "#";
inline constexpr std::string_view configPath = "$";

/// What an edit of a script does with a constant that other values use too.
enum class SharedValues { Keep, Change };

/// A patch as it was applied, with what it took away.
struct Replacement {
    Patch patch;
    std::string removed;
};

/// Replacements in the order they were made: one step of the undo history.
using Replacements = std::vector<Replacement>;

/// A root file with its includes, and what was read from them. Each format derives from it.
/// The bytes are the truth: every edit patches them, and the project is read back.
class Document {
public:
    using SkyEdit = std::function<Outcome(scenery::Scenery&)>;
    enum class IfChangedOnDisk { Refuse, Overwrite };
    /// The slow part of a save. It touches no document, so any thread may run it.
    using DiskJob = std::function<Outcome()>;
    /// Returns once it has had the job run.
    using JobRunner = std::function<Outcome(const DiskJob&)>;

    virtual ~Document() = default;

    const Sources& sources() const { return m_sources; }
    const QString& path() const { return m_sources[FileId::Root].path; }
    /// Valid until the next edit.
    const DocumentContents& contents() const { return m_contents; }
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
    /// That of the root file. Nothing for a scenery.
    virtual std::optional<Syntax> syntax() const { return std::nullopt; }
    /// Whether the file can name its own place. A scenery cannot: the game has one place for all.
    virtual bool hasSite() const { return false; }

    std::optional<Syntax> syntaxOf(FileId file) const { return file == m_welkinJsonFile ? Syntax::Json : syntax(); }

    /// The tree of a `.welkin` file, or of a game file's companion: what the game's format cannot hold.
    /// While its text is broken, the last good one.
    const Literal& welkinJson() const { return m_welkinJson; }
    /// Whether that file is the companion, whose values the game never sees.
    bool isCompanion(FileId file) const { return file == m_welkinJsonFile && file != FileId::Root; }
    void attachCompanion(const QByteArray& bytes);
    /// Gets the `.welkin` JSON ready for an edit. A companion is made on first need.
    Outcome openWelkinJson();
    /// The value at a dotted path that starts with an object's name, `welkinJsonPath` or `configPath`. Null if there is
    /// none.
    const Literal* valueAt(std::string_view path) const;

    /// Makes that preset's look the sky that the project holds and that `editSky` changes.
    void focusPreset(std::optional<std::size_t> index);
    std::optional<std::size_t> focusedPreset() const { return m_focusedPreset; }

    void setSharedValues(SharedValues policy) { m_sharedValues = policy; }
    SharedValues sharedValues() const { return m_sharedValues; }

    void apply(Edit edit);
    /// Hands over everything applied since the last call.
    Replacements takeReplacements();
    /// What edits since the last call have brought about, that their maker should know.
    Diagnostics takeRemarks() { return std::exchange(m_remarks, {}); }
    void remark(Diagnostic diagnostic) { m_remarks.push_back(std::move(diagnostic)); }
    void undo(const Replacements& change);
    void redo(const Replacements& change);

    void setEncoding(FileId file, Encoding encoding);
    /// Lets edits reach an include.
    void unlock(FileId file) { m_sources[file].editable = true; }

    /// Takes `bytes` for what the disk holds now, and leaves the text as it is.
    void setSaved(FileId file, const QByteArray& bytes) { m_sources[file].saved = bytes; }
    /// Patches the text into `bytes`, which the disk holds now.
    void reload(FileId file, const QByteArray& bytes);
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
    explicit Document(SourceFile root, std::optional<FileId> welkinJsonFile = std::nullopt)
        : m_sources(std::move(root)), m_welkinJsonFile(welkinJsonFile) {}

    /// Told of each patch before `read`, so that a format can keep what the patch left alone.
    virtual void patched(const Patch& /*patch*/) {}
    virtual void forgetScans() {}
    virtual void forgetIncludes() {}
    virtual DocumentContents read(Sources& sources) = 0;
    /// While someone types, the picture stays at the last good state.
    DocumentContents lastGoodContents(Diagnostic error) const;
    const std::optional<Diagnostic>& welkinJsonError() const { return m_welkinJsonError; }
    void reread();

private:
    friend class Transaction;

    static Outcome runHere(const DiskJob& job) { return job(); }
    void rewrite(FileId file, const QByteArray& bytes);
    void replace(const Patch& patch);
    Diagnostics readWelkinJson();

    Sources m_sources;
    std::optional<FileId> m_welkinJsonFile;
    Literal m_welkinJson = Literal::object();
    std::optional<Diagnostic> m_welkinJsonError;
    std::optional<std::size_t> m_focusedPreset;
    SharedValues m_sharedValues = SharedValues::Keep;
    DocumentContents m_contents;
    Replacements m_journal;
    Diagnostics m_remarks;
};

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
