#include "model/formats/scenery/Outline.h"

#include "model/checks/codes/SceneryCodes.h"

#include <QSet>

namespace welkin::scenery {
namespace {

constexpr std::size_t stretchLength = 8192;
constexpr std::size_t lexerLookahead = 2; ///< A word ends where `//` follows it.
constexpr std::size_t linksToAWord = 8;   ///< How much less a link counts towards the limit of what is kept.

void takeStatement(WordStream& stream, std::vector<Block>& blocks, Links& links) {
    const std::size_t linksBefore = links.size();
    std::optional<Block> block = scanStatement(stream, links);
    for (Link& link : std::span(links).subspan(linksBefore))
        link.blocksBefore = static_cast<std::uint32_t>(blocks.size());
    stream.keep(links.size() / linksToAWord - linksBefore / linksToAWord);
    if (!block) return;
    // A section has counted its words as it went.
    stream.keep(2 + (block->kind == Block::Kind::Weather ? 0 : block->words.size()));
    blocks.push_back(std::move(*block));
}

} // namespace

void Outline::Stretch::shift(std::size_t distance) {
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
        for (Stretch& stretch : m_stretches)
            stretch.stale |= std::ranges::count(stretch.findings.includes, span.file) > 0;
        return;
    }
    // The stretches that the patch touches become one stale stretch.
    const auto after = std::ranges::upper_bound(m_stretches, span.end, {}, &Stretch::begin);
    auto first = std::prev(after);
    while (first != m_stretches.begin() && first->begin + lexerLookahead >= span.begin) --first;
    first->stale = true;
    // Unsigned arithmetic wraps, so this moves backwards too.
    const std::size_t distance = patch.bytes.size() - span.size();
    for (auto later = m_stretches.erase(first + 1, after); later != m_stretches.end(); ++later) later->shift(distance);
}

void Outline::forgetIncludes() {
    // One that was missing or refused has left a finding.
    for (Stretch& stretch : m_stretches)
        stretch.stale |= !stretch.findings.includes.empty() || !stretch.findings.diagnostics.empty();
}

Outline::Contents Outline::scan(Sources& sources, Resolver* resolver) {
    for (std::size_t index = 0; index < m_stretches.size();)
        index = m_stretches[index].stale ? rescanFrom(index, sources, resolver) : index + 1;
    return contents();
}

std::size_t Outline::rescanFrom(std::size_t first, Sources& sources, Resolver* resolver) {
    WordStream stream(sources, resolver, m_stretches[first].begin);
    std::vector<Stretch> fresh{{.begin = m_stretches[first].begin, .stale = false}};
    Links links;
    const auto closeStretch = [&](std::size_t end) {
        if (!links.empty()) fresh.back().links = std::make_shared<const Links>(std::exchange(links, {}));
        stream.keep(stream.findings().diagnostics.size());
        fresh.back().findings = std::exchange(stream.findings(), {});
        for (Block& block : fresh.back().blocks) block.rootEnd = end;
    };
    std::size_t resume = first + 1;
    while (true) {
        const WordStream::Step step = stream.step();
        if (step == WordStream::Step::End) {
            closeStretch(sources.bytes(FileId::Root).size());
            resume = m_stretches.size();
            break;
        }
        if (step == WordStream::Step::Word) takeStatement(stream, fresh.back().blocks, links);
        const auto offset = stream.rootOffset();
        if (!offset) continue;
        while (resume < m_stretches.size() && m_stretches[resume].begin < *offset) ++resume;
        if (resume < m_stretches.size() && m_stretches[resume].begin == *offset && !m_stretches[resume].stale) {
            closeStretch(*offset);
            break;
        }
        if (!fresh.back().blocks.empty() || !stream.findings().includes.empty() ||
            *offset - fresh.back().begin > stretchLength) {
            closeStretch(*offset);
            fresh.push_back({.begin = *offset, .stale = false});
        }
    }
    const auto at = [&](std::size_t index) { return m_stretches.begin() + static_cast<std::ptrdiff_t>(index); };
    if (fresh.size() == resume - first)
        std::ranges::move(fresh, at(first));
    else
        m_stretches.insert(m_stretches.erase(at(first), at(resume)), std::move_iterator(fresh.begin()),
                           std::move_iterator(fresh.end()));
    return first + fresh.size();
}

Outline::Contents Outline::contents() const {
    Contents all;
    std::vector<bool> listed;
    QSet<QString> missing;
    QSet<std::pair<std::size_t, std::size_t>> reported;
    for (const Stretch& stretch : m_stretches) {
        if (stretch.links) all.links.push_back({stretch.links, all.blocks.size()});
        all.blocks.insert(all.blocks.end(), stretch.blocks.begin(), stretch.blocks.end());
        for (const FileId file : stretch.findings.includes) {
            const auto index = static_cast<std::size_t>(file);
            listed.resize(std::max(listed.size(), index + 1));
            if (!listed[index]) all.includes.push_back(file);
            listed[index] = true;
        }
        // A file that is included a thousand times has its faults, or is missing, only once.
        for (const Diagnostic& diagnostic : stretch.findings.diagnostics) {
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
