#include "model/maszyna/Block.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/events/EventScan.h"
#include "model/maszyna/route/GeometryListener.h"
#include "model/maszyna/route/GeometryScan.h"
#include "model/section/Entry.h"
#include "model/section/WordStream.h"

namespace welkin::scenery {
namespace {

constexpr std::array<Closing, 6> skippedBlocks{{{"description", "enddescription"},
                                                {"light", "endlight"},
                                                {"test", "endtest"},
                                                {"area", "endarea"},
                                                {"isolated", "endisolated"},
                                                {"assignment", "endassignment"}}};

constexpr std::array<Closing, 7> skippedNodes{{{"model", "endmodel"},
                                               {"memcell", "endmemcell"},
                                               {"sound", "endsound"},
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

/// node RANGE_MAX RANGE_MIN NAME
struct NodeHead {
    Span span;
    bool hasRange = false;
    std::string name;
};

/// With its type, which is then the stream's word.
std::optional<NodeHead> takeNodeHead(WordStream& stream) {
    NodeHead head{stream.span()};
    if (!stream.next()) return std::nullopt;
    head.hasRange = !stream.word().starts_with('-');
    if (!skipWords(stream, 2)) return std::nullopt;
    head.name = stream.word();
    return stream.next() ? std::optional(std::move(head)) : std::nullopt;
}

void scanShapeOrStandIn(WordStream& stream, const NodeHead& head, ShapeKind kind, GeometryScan& geometry) {
    const Abridgement* abridgement = stream.span().file == head.span.file ? stream.file().abridgement.get() : nullptr;
    const Omission* omission = abridgement ? abridgement->omissionAt(head.span.begin) : nullptr;
    if (!omission) return scanShape(stream, geometry, kind, head.hasRange);
    geometry.listener.addOmission(head.span.file, *omission);
    stepOver(stream, stream.span(), {"triangles", "endtri"});
}

/// False for a type that Welkin does not know.
bool scanNode(WordStream& stream, const NodeHead& head, Links& links, GeometryScan& geometry) {
    if (const std::optional<ShapeKind> kind = shapeKindNamed(stream.word())) {
        scanShapeOrStandIn(stream, head, *kind, geometry);
    } else if (stream.wordIs("track")) {
        scanTrack(stream, geometry, head.name, links);
    } else if (stream.wordIs("traction")) {
        scanWire(stream, geometry);
    } else if (stream.wordIs("dynamic")) {
        scanVehicle(stream, geometry, head.name);
    } else if (const Closing* type = closingOf(skippedNodes, stream)) {
        if (type->first == "memcell") links.push_back({.name = keyOf(head.name), .kind = Mention::Kind::Cell});
        if (type->first == "model") geometry.listener.addModel();
        stepOver(stream, stream.span(), *type);
    } else {
        return false;
    }
    return true;
}

/// Passes a node of a newer version, whose options may be called `origin` or `rotate`. Its closing word is not known.
/// True if it has come to a word that has to be read as a statement.
bool passUnknownNode(WordStream& stream) {
    constexpr std::array statements{"node", "event",  "atmo",     "time",    "config",    "sky",        "firstinit",
                                    "lua",  "camera", "trainset", "weather", "endorigin", "endweather", "endtrainset"};
    for (stream.skipWordsWithout(ofOpeners); stream.next(); stream.skipWordsWithout(ofOpeners)) {
        const auto isThis = [&](std::string_view word) { return stream.wordIs(word); };
        if (std::ranges::any_of(statements, isThis) || closingOf(skippedBlocks, stream)) return true;
        if (ascii::sameWord(stream.word().substr(0, 3), "end")) return false;
        checkUnknownWord(stream);
    }
    return false;
}

std::optional<Block> scanTerrain(WordStream& stream, GeometryListener& listener) {
    Block block{Block::Kind::Terrain, stream.token()};
    if (!stream.next() || !ascii::lowered(stream.word()).ends_with(".sbt")) return std::nullopt;
    block.words.push_back(stream.token());
    listener.addBinaryTerrain(stream.word());
    return block;
}

} // namespace

void stepOver(WordStream& stream, Span opener, Closing words) {
    for (stream.skipWordsWithout(ofClosers); stream.next(); stream.skipWordsWithout(ofClosers))
        if (stream.wordIs(words.second)) return;
    reportUnclosed(stream, opener, words);
}

void reportUnclosed(WordStream& stream, Span opener, Closing words) {
    stream.findings().diagnostics.push_back(
        {SceneryCode::UnclosedBlock, opener, {fromUtf8(words.first), fromUtf8(words.second)}});
}

std::optional<Block> scanStatement(WordStream& stream, Links& links, GeometryScan& geometry) {
    while (stream.wordIs("node")) {
        const std::optional<NodeHead> head = takeNodeHead(stream);
        if (!head) return std::nullopt;
        if (stream.wordIs("eventlauncher")) return scanLauncher(stream, head->span, keyOf(head->name), links);
        if (scanNode(stream, *head, links, geometry) || !passUnknownNode(stream)) return std::nullopt;
    }
    if (scanPlacement(stream, geometry)) return std::nullopt;
    if (stream.wordIs("terrain")) return scanTerrain(stream, geometry.listener);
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
    if (stream.wordIs("endweather")) {
        stream.findings().diagnostics.push_back({SceneryCode::StrayEndweather, stream.span()});
    } else if (const Closing* words = closingOf(skippedBlocks, stream)) {
        stepOver(stream, stream.span(), *words);
    } else {
        checkUnknownWord(stream);
        stream.skipWordsWithout(ofOpeners);
    }
    return std::nullopt;
}

} // namespace welkin::scenery
