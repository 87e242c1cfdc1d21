#pragma once

#include "model/maszyna/Outline.h"
#include "model/maszyna/SceneryFolders.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/Settings.h"
#include "model/maszyna/events/MentionIndex.h"
#include "model/maszyna/events/ParsedCell.h"
#include "model/maszyna/route/GroundKeeper.h"
#include "model/section/SectionDocument.h"

namespace welkin::scenery {

/// A MaSzyna scenery. The edits on it are free functions, by topic, in the files beside this one.
class Scenery final : public SectionDocument {
public:
    explicit Scenery(const Opening& opening);

    Outcome setStart(LocalTime start) override;
    Outcome set(const QString& key, const QStringList& values) override;
    std::vector<std::string_view> wordsAt(Span place) const override;

    // These are valid until the next edit.
    const std::vector<Block>& blocks() const { return m_blocks; }
    std::vector<const Block*> blocksOf(Block::Kind kind) const;
    const Block* lastOf(Block::Kind kind) const;
    const WordBlock* lastSection() const override { return lastOf(Block::Kind::Weather); }
    const Settings& settings() const { return m_settings; }
    const MentionIndex& links() const { return m_links; }
    ParsedCellCache& parsedCells() const { return m_parsedCells; }

    /// Null until it is told those of its present route.
    const RouteHeights* routeHeights() const { return m_ground.heights(); }

    void rereadMissingIncludes();
    void setRouteHeights(const RouteHeights& heights);

    /// Whether the opened file is of a type that other sceneries include.
    bool isPartOfScenery() const;
    bool canAppendTo(const WordBlock& block) const override { return block.closer && isPatchable(*block.closer); }
    Patch newSection(const std::vector<std::string>& entries) const override;
    Outcome editWeather(const std::function<Outcome()>& edit) override;
    std::size_t eventCount() const override { return eventsOf(contents()).size(); }
    /// A patch that adds a statement to the root file: after the last block of `kind`, or else near the top.
    Patch newStatement(Block::Kind kind, std::string_view statement) const;

private:
    bool takesEdits() const override { return m_knownAsText[0]; }
    void patched(const Patch& patch) override;
    void forgetScans() override;
    void forgetIncludes() override { m_outline.forgetIncludes(); }
    DocumentContents read(Sources& sources) override;
    void scan(Sources& sources, DocumentContents& contents);
    void checkIsText(FileId file, DocumentContents& contents);
    void readSections(DocumentContents& contents, const DiagnosticSink& sink);

    IncludeResolver m_resolver;
    Outline m_outline;
    GroundKeeper m_ground;
    std::vector<bool> m_knownAsText;
    std::vector<Block> m_blocks;
    MentionIndex m_links;
    Settings m_settings;
    mutable ParsedCellCache m_parsedCells;
};

/// Null unless the document's format has events, as only a scenery's has.
Scenery* sceneryOf(Document& document);

} // namespace welkin::scenery
