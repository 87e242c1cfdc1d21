#include "model/maszyna/Outline.h"

#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/maszyna/route/NodeWords.h"

#include <QSet>

namespace welkin::scenery {
namespace {

constexpr std::size_t chunkLength = 8192;
constexpr std::size_t linksToAWord = 8; ///< How much less a link counts towards the limit of what is kept.

void takeStatement(WordStream& stream, std::vector<Block>& blocks, Links& links, GeometryScan& geometry) {
    const std::size_t linksBefore = links.size();
    std::optional<Block> block = scanStatement(stream, links, geometry);
    for (Mention& link : std::span(links).subspan(linksBefore))
        link.blocksBefore = static_cast<std::uint32_t>(blocks.size());
    stream.keep(links.size() / linksToAWord - linksBefore / linksToAWord);
    if (!block) return;
    // A section has counted its words as it went.
    stream.keep(2 + (block->kind == Block::Kind::Weather ? 0 : block->words.size()));
    blocks.push_back(std::move(*block));
}

} // namespace

void Outline::Chunk::shift(std::size_t distance) {
    const auto move = [=](Span& span) {
        if (span.file == FileId::Root) span = {span.file, span.begin + distance, span.end + distance};
    };
    begin += distance;
    for (Block& block : blocks) {
        block.rootEnd += distance;
        move(block.opener.span);
        for (Token& word : block.words) move(word.span);
        if (block.closer) move(block.closer->span);
    }
    for (Diagnostic& diagnostic : findings.diagnostics) {
        move(diagnostic.span);
        for (Patch& patch : diagnostic.fix) move(patch.span);
    }
}

void Outline::patched(const Patch& patch) {
    const Span& span = patch.span;
    if (span.file != FileId::Root) {
        for (Chunk& chunk : m_chunks) chunk.stale |= std::ranges::count(chunk.findings.includes, span.file) > 0;
        return;
    }
    // The chunks that the patch touches become one stale chunk.
    const auto after = std::ranges::upper_bound(m_chunks, span.end, {}, &Chunk::begin);
    auto first = std::prev(after);
    while (first != m_chunks.begin() && first->begin + KnownStretches::lookahead >= span.begin) --first;
    first->stale = true;
    // Unsigned arithmetic wraps, so this moves backwards too.
    const std::size_t distance = patch.bytes.size() - span.size();
    for (auto later = m_chunks.erase(first + 1, after); later != m_chunks.end(); ++later) later->shift(distance);
}

void Outline::forgetIncludes() {
    // One that was missing or refused has left a finding.
    for (Chunk& chunk : m_chunks)
        chunk.stale |= !chunk.findings.includes.empty() || !chunk.findings.diagnostics.empty();
}

void Outline::forgetMissingIncludes() {
    for (Chunk& chunk : m_chunks)
        chunk.stale |=
            std::ranges::count(chunk.findings.diagnostics, SceneryCode::MissingInclude, &Diagnostic::code) > 0;
}

Outline::Scanned Outline::scan(Sources& sources, Resolver* resolver) {
    rescanStale(sources, resolver);
    // Once the first faults are mended, it is the turn of the next.
    if (std::ranges::none_of(m_chunks, &Chunk::hasFaults)) {
        for (Chunk& chunk : m_chunks) chunk.stale = chunk.mayHideFaults;
        rescanStale(sources, resolver);
    }
    return scanned();
}

void Outline::rescanStale(Sources& sources, Resolver* resolver) {
    for (std::size_t index = 0; index < m_chunks.size();)
        index = m_chunks[index].stale ? rescanFrom(index, sources, resolver) : index + 1;
}

void Outline::remember(std::size_t first, std::size_t end, std::string_view text) {
    // The last chunk may end inside a statement.
    for (std::size_t index = first; index < std::min(end, m_chunks.size() - 1); ++index) {
        const Chunk& chunk = m_chunks[index];
        const bool hasPlaces =
            !chunk.blocks.empty() || !chunk.findings.diagnostics.empty() || !chunk.findings.includes.empty();
        if (chunk.stale || chunk.mayHideFaults || hasPlaces) continue;
        m_known.remember(text.substr(chunk.begin),
                         {m_chunks[index + 1].begin - chunk.begin, chunk.links, chunk.geometry});
    }
}

/// Scans on from a place in the root file, and gathers what it finds into chunks.
class Outline::ChunkMaker {
public:
    ChunkMaker(Sources& sources, Resolver* resolver, std::size_t begin) : m_stream(sources, resolver, begin) {
        open(begin);
    }

    /// Nothing inside an include.
    std::optional<std::size_t> rootOffset() { return m_stream.rootOffset(); }

    /// False at the end of the scenery.
    bool takeStep() {
        const WordStream::Step step = m_stream.step();
        if (step == WordStream::Step::Word) takeStatement(m_stream, m_chunks.back().blocks, m_links, m_geometry);
        return step != WordStream::Step::End;
    }

    /// As the whole of the open chunk.
    void take(const KnownStretches::Stretch& known) {
        m_chunks.back().links = known.links;
        m_chunks.back().geometry = known.geometry;
        m_stream.keep(known.links ? known.links->size() / linksToAWord : 0);
        m_stream.goOnFrom(m_chunks.back().begin + known.length);
    }

    bool isFullAt(std::size_t offset) {
        return !m_chunks.back().blocks.empty() || !m_stream.findings().includes.empty() ||
               offset - m_chunks.back().begin > chunkLength;
    }

    void cutAt(std::size_t offset) {
        close(offset);
        open(offset);
    }

    std::vector<Chunk> finishAt(std::size_t end) {
        close(end);
        return std::move(m_chunks);
    }

private:
    void open(std::size_t begin) { m_chunks.push_back({.begin = begin, .stale = false}); }

    void close(std::size_t end) {
        Chunk& chunk = m_chunks.back();
        if (!m_links.empty()) chunk.links = std::make_shared<const Links>(std::exchange(m_links, {}));
        chunk.geometry.append(m_counter.take());
        chunk.hasFaults = m_geometry.faults.size() > std::exchange(m_earlierFaults, m_geometry.faults.size());
        chunk.mayHideFaults = m_geometry.faults.size() >= GeometryScan::mostFaults;
        m_stream.keep(m_stream.findings().diagnostics.size());
        chunk.findings = std::exchange(m_stream.findings(), {});
        for (Block& block : chunk.blocks) block.rootEnd = end;
    }

    WordStream m_stream;
    std::vector<Chunk> m_chunks;
    Links m_links;
    GeometryCounter m_counter;
    GeometryScan m_geometry{m_counter};
    std::size_t m_earlierFaults = 0;
};

std::size_t Outline::rescanFrom(std::size_t first, Sources& sources, Resolver* resolver) {
    const std::string_view text = sources.bytes(FileId::Root);
    ChunkMaker maker(sources, resolver, m_chunks[first].begin);
    std::size_t resume = first + 1;
    for (const KnownStretches::Stretch* known = nullptr;;) {
        if (known) {
            maker.take(*known);
        } else if (!maker.takeStep()) {
            resume = m_chunks.size();
            break;
        }
        const auto offset = maker.rootOffset();
        if (!offset) continue;
        while (resume < m_chunks.size() && m_chunks[resume].begin < *offset) ++resume;
        if (resume < m_chunks.size() && m_chunks[resume].begin == *offset && !m_chunks[resume].stale) break;
        const bool wasKnown = std::exchange(known, m_known.find(text.substr(*offset))) != nullptr;
        if (known || wasKnown || maker.isFullAt(*offset)) maker.cutAt(*offset);
    }
    std::vector<Chunk> fresh = maker.finishAt(resume < m_chunks.size() ? m_chunks[resume].begin : text.size());
    remember(first, resume, text);
    const auto at = [&](std::size_t index) { return m_chunks.begin() + static_cast<std::ptrdiff_t>(index); };
    if (fresh.size() == resume - first)
        std::ranges::move(fresh, at(first));
    else
        m_chunks.insert(m_chunks.erase(at(first), at(resume)), std::move_iterator(fresh.begin()),
                        std::move_iterator(fresh.end()));
    return first + fresh.size();
}

Outline::Scanned Outline::scanned() const {
    Scanned all;
    std::vector<bool> listed;
    QSet<QString> missing;
    QSet<std::pair<std::size_t, std::size_t>> reported;
    for (const Chunk& chunk : m_chunks) {
        if (chunk.links) all.links.push_back({chunk.links, all.blocks.size()});
        all.geometry.append(chunk.geometry);
        all.blocks.insert(all.blocks.end(), chunk.blocks.begin(), chunk.blocks.end());
        for (const FileId file : chunk.findings.includes) {
            const auto index = static_cast<std::size_t>(file);
            listed.resize(std::max(listed.size(), index + 1));
            if (!listed[index]) all.includes.push_back(file);
            listed[index] = true;
        }
        // A file that is included a thousand times has its faults, or is missing, only once.
        for (const Diagnostic& diagnostic : chunk.findings.diagnostics) {
            const qsizetype known = missing.size() + reported.size();
            if (diagnostic.code == SceneryCode::MissingInclude)
                missing.insert(diagnostic.arguments[0]);
            else
                reported.insert({static_cast<std::size_t>(diagnostic.span.file), diagnostic.span.begin});
            if (missing.size() + reported.size() > known) all.diagnostics.push_back(diagnostic);
        }
    }
    return all;
}

} // namespace welkin::scenery
