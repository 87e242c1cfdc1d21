#include "model/formats/scenery/Block.h"

#include "model/checks/codes/SceneryCodes.h"
#include "model/formats/scenery/Entry.h"
#include "model/formats/scenery/WordStream.h"

namespace welkin::scenery {
namespace {

using Closing = std::pair<std::string_view, std::string_view>;

constexpr std::array<Closing, 7> skippedBlocks{{{"description", "enddescription"},
                                                {"light", "endlight"},
                                                {"camera", "endcamera"},
                                                {"test", "endtest"},
                                                {"area", "endarea"},
                                                {"isolated", "endisolated"},
                                                {"assignment", "endassignment"}}};

constexpr std::array<Closing, 14> nodeTypes{{{"track", "endtrack"},
                                             {"model", "endmodel"},
                                             {"triangles", "endtri"},
                                             {"dynamic", "enddynamic"},
                                             {"memcell", "endmemcell"},
                                             {"traction", "endtraction"},
                                             {"sound", "endsound"},
                                             {"triangle_strip", "endtri"},
                                             {"triangle_fan", "endtri"},
                                             {"lines", "endline"},
                                             {"line_strip", "endline"},
                                             {"line_loop", "endline"},
                                             {"eventlauncher", "end"},
                                             {"tractionpowersource", "end"}}};

/// Every closing word starts with `end`.
constexpr Telltales ofClosers("d");
/// Every keyword of a section has one of these.
constexpr Telltales ofKeywords("egis");

/// And every word that opens a statement.
constexpr Telltales ofOpeners("eist");

const Closing* closingOf(std::span<const Closing> table, const WordStream& stream) {
    const auto found = std::ranges::find_if(table, [&](const Closing& row) { return stream.wordIs(row.first); });
    return found == table.end() ? nullptr : &*found;
}

void reportUnclosed(WordStream& stream, Span opener, Closing words) {
    stream.findings().diagnostics.push_back(
        {SceneryCode::UnclosedBlock, opener, {fromUtf8(words.first), fromUtf8(words.second)}});
}

void stepOver(WordStream& stream, Closing words) {
    const Span opener = stream.span();
    for (stream.skipWordsWithout(ofClosers); stream.next(); stream.skipWordsWithout(ofClosers))
        if (stream.wordIs(words.second)) return;
    reportUnclosed(stream, opener, words);
}

bool skipWords(WordStream& stream, int count) {
    while (count > 0 && stream.next()) --count;
    return count == 0;
}

/// Keeps the first `kept` words. The first `blind` are taken whatever they say.
Block collect(WordStream& stream, Block::Kind kind, Closing words, std::size_t kept, std::size_t blind = 0) {
    Block block{kind, stream.token()};
    while (stream.next()) {
        if (block.words.size() >= blind && stream.wordIs(words.second)) {
            block.closer = stream.token();
            return block;
        }
        if (block.words.size() < kept)
            block.words.push_back(stream.token());
        else
            stream.skipWordsWithout(ofClosers);
    }
    reportUnclosed(stream, block.opener.span, words);
    return block;
}

void keepWord(WordStream& stream, Block& section) {
    section.words.push_back(stream.token());
    // A report is one word, but is read group by group.
    stream.keep(1 + section.words.back().text.size() / 16);
}

void collectSection(WordStream& stream, Block& block) {
    // An unclosed section takes in the whole scenery. Past any sane length, keep only what can be an entry.
    constexpr std::size_t saneLength = 2000;
    constexpr std::size_t longestEntry = 7;
    std::size_t sinceKeyword = 0;
    while (stream.next(WordStream::IncludeCase::Lower)) {
        if (stream.wordIs("endweather")) {
            block.closer = stream.token();
            return;
        }
        sinceKeyword = keywordNamed(stream.word()) ? 0 : sinceKeyword + 1;
        if (block.words.size() < saneLength || sinceKeyword < longestEntry)
            keepWord(stream, block);
        else
            stream.skipWordsWithout(ofKeywords);
    }
}

std::optional<Block> scanEvent(WordStream& stream) {
    // event NAME updatevalues DELAY CELL TEXT VALUE VALUE
    Block block = collect(stream, Block::Kind::Event, {"event", "endevent"}, 7);
    const Tokens& words = block.words;
    if (words.size() == 7 && words[1].is("updatevalues") &&
        (words[3].is("__simulation.metar") || words[3].is("__simulation.weather")))
        return block;
    return std::nullopt;
}

} // namespace

std::optional<Block> scanStatement(WordStream& stream) {
    if (stream.wordIs("node")) {
        if (const Closing* type = skipWords(stream, 4) ? closingOf(nodeTypes, stream) : nullptr)
            stepOver(stream, *type);
    } else if (stream.wordIs("event")) {
        return scanEvent(stream);
    } else if (stream.wordIs("weather")) {
        Block block{Block::Kind::Weather, stream.token()};
        collectSection(stream, block);
        return block;
    } else if (stream.wordIs("atmo")) {
        return collect(stream, Block::Kind::Atmo, {"atmo", "endatmo"}, 9, 8);
    } else if (stream.wordIs("time")) {
        return collect(stream, Block::Kind::Time, {"time", "endtime"}, 1);
    } else if (stream.wordIs("config")) {
        return collect(stream, Block::Kind::Config, {"config", "endconfig"}, 4096);
    } else if (stream.wordIs("sky")) {
        return collect(stream, Block::Kind::Sky, {"sky", "endsky"}, 0);
    } else if (stream.wordIs("trainset")) {
        skipWords(stream, 4);
    } else if (stream.wordIs("endweather")) {
        stream.findings().diagnostics.push_back({SceneryCode::StrayEndweather, stream.span()});
    } else if (const Closing* words = closingOf(skippedBlocks, stream)) {
        stepOver(stream, *words);
    } else {
        stream.skipWordsWithout(ofOpeners);
    }
    return std::nullopt;
}

Block scanBareSection(WordStream& stream) {
    Block block{Block::Kind::Weather};
    while (stream.next()) keepWord(stream, block);
    return block;
}

} // namespace welkin::scenery
