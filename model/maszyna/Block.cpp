#include "model/maszyna/Block.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/events/EventScan.h"
#include "model/section/Entry.h"
#include "model/section/WordStream.h"

namespace welkin::scenery {
namespace {

constexpr std::array<Closing, 7> skippedBlocks{{{"description", "enddescription"},
                                                {"light", "endlight"},
                                                {"camera", "endcamera"},
                                                {"test", "endtest"},
                                                {"area", "endarea"},
                                                {"isolated", "endisolated"},
                                                {"assignment", "endassignment"}}};

constexpr std::array<Closing, 12> nodeTypes{{{"model", "endmodel"},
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
                                             {"tractionpowersource", "end"}}};

/// Every closing word starts with `end`.
constexpr ByteFilter ofClosers("d");
/// Every keyword of a section has one of these.
constexpr ByteFilter ofKeywords("egis");

/// And every word that opens a statement.
constexpr ByteFilter ofOpeners("eist");

const Closing* closingOf(std::span<const Closing> table, const WordStream& stream) {
    const auto found = std::ranges::find_if(table, [&](const Closing& row) { return stream.wordIs(row.first); });
    return found == table.end() ? nullptr : &*found;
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
            stream.keepWord(block.words);
        else
            stream.skipWordsWithout(ofKeywords);
    }
}

std::optional<Block> scanNode(WordStream& stream, Links& links) {
    // node RANGE RANGE NAME TYPE
    const Span node = stream.span();
    if (!skipWords(stream, 3)) return std::nullopt;
    const NameKey name = keyOf(stream.word());
    if (!stream.next()) return std::nullopt;
    if (stream.wordIs("eventlauncher")) return scanLauncher(stream, node, name, links);
    if (stream.wordIs("track")) {
        scanTrack(stream, links);
    } else if (const Closing* type = closingOf(nodeTypes, stream)) {
        if (type->first == "memcell") links.push_back({.name = name, .kind = Mention::Kind::Cell});
        stepOver(stream, *type);
    }
    return std::nullopt;
}

/// Reports a word that belongs in a weather section or in `config`.
void checkUnknownWord(WordStream& stream) {
    constexpr std::array settings{"movelight", "scenario.time.override", "scenario.time.offset",
                                  "scenario.time.current", "scenario.weather.temperature"};
    // The nodes of newer versions, which are passed word by word, may well have options of these names.
    constexpr std::array common{"clear", "location", "seed", "transition"};
    const auto isThis = [&](std::string_view word) { return stream.wordIs(word); };
    const auto report = [&](Code code) {
        stream.findings().diagnostics.push_back({code, stream.span(), {fromUtf8(stream.word())}});
    };
    if (std::ranges::any_of(settings, isThis)) report(EventCode::StraySetting);
    if (keywordNamed(stream.word()) && std::ranges::none_of(common, isThis)) report(EventCode::StrayEntry);
}

} // namespace

void reportUnclosed(WordStream& stream, Span opener, Closing words) {
    stream.findings().diagnostics.push_back(
        {SceneryCode::UnclosedBlock, opener, {fromUtf8(words.first), fromUtf8(words.second)}});
}

std::optional<Block> scanStatement(WordStream& stream, Links& links) {
    if (stream.wordIs("node")) return scanNode(stream, links);
    if (stream.wordIs("event")) return scanEvent(stream, links);
    if (stream.wordIs("atmo")) return collect(stream, Block::Kind::Atmo, {"atmo", "endatmo"}, 9, 8);
    if (stream.wordIs("time")) return collect(stream, Block::Kind::Time, {"time", "endtime"}, 1);
    if (stream.wordIs("config")) return collect(stream, Block::Kind::Config, {"config", "endconfig"}, 4096);
    if (stream.wordIs("sky")) return collect(stream, Block::Kind::Sky, {"sky", "endsky"}, 0);
    if (stream.wordIs("firstinit")) return Block{Block::Kind::FirstInit, stream.token()};
    if (stream.wordIs("weather")) {
        Block block{Block::Kind::Weather, stream.token()};
        collectSection(stream, block);
        return block;
    }
    if (stream.wordIs("lua")) {
        Block block{Block::Kind::Script, stream.token()};
        skipWords(stream, 1);
        return block;
    }
    if (stream.wordIs("trainset")) {
        skipWords(stream, 4);
    } else if (stream.wordIs("endweather")) {
        stream.findings().diagnostics.push_back({SceneryCode::StrayEndweather, stream.span()});
    } else if (const Closing* words = closingOf(skippedBlocks, stream)) {
        stepOver(stream, *words);
    } else {
        checkUnknownWord(stream);
        stream.skipWordsWithout(ofOpeners);
    }
    return std::nullopt;
}

} // namespace welkin::scenery
