#pragma once

#include "model/document/Document.h"
#include "model/maszyna/Outline.h"
#include "model/maszyna/Settings.h"
#include "model/maszyna/events/LinkIndex.h"
#include "model/section/Entry.h"

#include <memory>

namespace welkin::scenery {

/// A MaSzyna scenery. The edits on it are free functions, by topic, in the files beside this one.
class Scenery : public Document {
public:
    /// A `.welkin` file keeps a sky as the inside of a weather section, in a string.
    enum class Extent { WholeScenery, InsideOfSection };

    Scenery(SourceFile root, std::unique_ptr<Resolver> resolver, Extent extent = Extent::WholeScenery);

    Outcome editSky(const SkyEdit& edit) override { return edit(*this); }
    Outcome setStart(LocalTime start) override;
    Outcome set(const QString& key, const QStringList& values) override;
    std::vector<std::string_view> wordsAt(Span place) const override;

    // These are valid until the next edit.
    const std::vector<Block>& blocks() const { return m_blocks; }
    std::vector<const Block*> blocksOf(Block::Kind kind) const;
    const Block* lastOf(Block::Kind kind) const;
    /// The entry, as meant, that gives a value. Null if it comes from anything else.
    const Entry* entryOf(const Origin& origin) const;
    std::span<const Entry> entriesOfLastSection() const { return std::span(m_entries).subspan(m_lastSectionStart); }
    const Settings& settings() const { return m_settings; }
    const LinkIndex& links() const { return m_links; }

    bool isBare() const { return m_extent == Extent::InsideOfSection; }
    /// Whether the opened file is of a type that other sceneries include.
    bool isPartOfScenery() const;
    /// Whether the word stands as it is in a file that edits may touch.
    bool isPatchable(const Token& word) const { return !word.substituted && sources()[word.span.file].editable; }
    bool isPatchable(const Entry& entry) const;

    /// Keeps the edit only if what is read back is `acceptable`.
    bool applyIf(Edit edit, const std::function<bool(const DocumentContents&)>& acceptable);
    /// Why no edit of `what` read back right: an error that swallows text, if there is one.
    Outcome refusal(std::string_view what) const;
    /// A patch that adds a statement to the root file: after the last block of `kind`, or else near the top.
    Patch newStatement(Block::Kind kind, std::string_view statement) const;

private:
    void patched(const Patch& patch) override;
    void forgetScans() override;
    void forgetIncludes() override { m_outline.forgetIncludes(); }
    DocumentContents read(Sources& sources) override;
    void scan(Sources& sources, DocumentContents& contents);
    void checkIsText(FileId file, DocumentContents& contents);
    void readSections(DocumentContents& contents, const DiagnosticSink& sink);

    std::unique_ptr<Resolver> m_resolver;
    Extent m_extent;
    Outline m_outline;
    std::vector<bool> m_knownAsText;
    std::vector<Block> m_blocks;
    LinkIndex m_links;
    Entries m_entries;
    std::size_t m_lastSectionStart = 0;
    Settings m_settings;
};

/// Refuses a value outside its range.
Outcome checkValue(std::string_view name, float value, Range range);

} // namespace welkin::scenery
