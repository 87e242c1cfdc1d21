#include "model/maszyna/AtmoInStep.h"

#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Lines.h"
#include "model/base/text/Numbers.h"

#include <cmath>

namespace welkin::scenery {
namespace {

/// It names no keyword, since starters look for those without minding comments.
constexpr std::string_view inStepMark = "Welkin keeps this in step";

std::string lineCommentMark() {
    return " // " + std::string(inStepMark);
}

std::string blockCommentMark() {
    return " /* " + std::string(inStepMark) + " */";
}

Span restOfLine(const Scenery& scenery, const Token& word) {
    return {word.span.file, word.span.end, lines::end(scenery.sources().bytes(word.span.file), word.span.end)};
}

/// The last `atmo` of the opened file that carries the mark. Null if there is none.
const Block* markedAtmo(const Scenery& scenery) {
    const Block* marked = nullptr;
    for (const Block* atmo : scenery.blocksOf(Block::Kind::Atmo))
        if (atmo->closer && atmo->closer->span.file == FileId::Root &&
            scenery.sources().bytes(restOfLine(scenery, *atmo->closer)).find(inStepMark) != std::string_view::npos)
            marked = atmo;
    return marked;
}

/// The last `atmo`, if it is whole and stands in the opened file.
const Block* ownLastAtmo(const Scenery& scenery) {
    const Block* atmo = scenery.lastOf(Block::Kind::Atmo);
    const auto isOwn = [](const Token& word) { return word.span.file == FileId::Root && !word.is("endatmo"); };
    const bool isWhole = atmo && atmo->closer && atmo->closer->span.file == FileId::Root && atmo->words.size() >= 8;
    return isWhole && std::ranges::all_of(atmo->words, isOwn) ? atmo : nullptr;
}

/// The figures that the game derives from the section, as they are written.
Atmo atmoFor(const Conditions& weather) {
    const Legacy legacy = legacyOf(weather);
    const Metres fogRange = std::round(fogRangeRange.clamp(legacy.fogRange));
    return {{fogRange, fogRange}, std::round(legacy.overcast * 1000) / 1000};
}

bool isInStep(const Scenery& scenery, const Conditions& weather) {
    const Atmo present = scenery.settings().atmo();
    const Atmo wanted = atmoFor(weather);
    return present.fogRange == wanted.fogRange && sameNumber(present.overcast, wanted.overcast);
}

Patch markAfter(const Scenery& scenery, const Token& closer) {
    const Span rest = restOfLine(scenery, closer);
    const std::string_view text = scenery.sources().bytes(rest);
    const std::size_t next = text.find_first_not_of(" \t;");
    if (next == std::string_view::npos || text.substr(next).starts_with("//")) return {rest.back(), lineCommentMark()};
    return {rest.front(), blockCommentMark()};
}

Patch markRemoval(const Scenery& scenery, const Token& closer) {
    const Span rest = restOfLine(scenery, closer);
    const std::string_view text = scenery.sources().bytes(rest);
    std::string mark(inStepMark);
    if (text.ends_with(lineCommentMark())) mark = lineCommentMark();
    if (text.find(blockCommentMark()) != std::string_view::npos) mark = blockCommentMark();
    const std::size_t begin = rest.begin + text.rfind(mark);
    return {{rest.file, begin, begin + mark.size()}};
}

/// The patches that give the last `atmo` the figures of `weather`, and the mark.
Edit stepPatches(const Scenery& scenery, const Conditions& weather) {
    const Atmo wanted = atmoFor(weather);
    const std::string fogRange = numberText(wanted.fogRange.low);
    const std::string overcast = numberText(wanted.overcast);
    const Block* atmo = ownLastAtmo(scenery);
    if (!atmo)
        return {scenery.newStatement(Block::Kind::Atmo, "atmo 0 0 0 " + fogRange + ' ' + fogRange + " 0 0 0 " +
                                                            overcast + " endatmo" + lineCommentMark())};
    // r g b near far r g b [overcast]
    const Tokens& words = atmo->words;
    Edit edit{{words[3].span, fogRange}, {words[4].span, fogRange}};
    edit.push_back(words.size() > 8 ? Patch{words[8].span, overcast} : Patch{words[7].span.back(), ' ' + overcast});
    if (atmo != markedAtmo(scenery)) edit.push_back(markAfter(scenery, *atmo->closer));
    return edit;
}

Outcome bringIntoStep(Scenery& scenery) {
    const Conditions weather = scenery.contents().meant.conditions;
    if (keepsAtmoInStep(scenery) && isInStep(scenery, weather)) return {};
    const auto reached = [&](const DocumentContents& after) {
        return after.meant.conditions == weather && keepsAtmoInStep(scenery) && isInStep(scenery, weather);
    };
    return scenery.applyIf(stepPatches(scenery, weather), reached) ? Outcome() : scenery.refusal("atmo");
}

} // namespace

bool keepsAtmoInStep(const Scenery& scenery) {
    return markedAtmo(scenery) != nullptr;
}

Outcome keepAtmoInStep(Document& document, bool keep) {
    Scenery* scenery = sceneryOf(document);
    if (!scenery || (keep && !atmoInStepOf(document.contents()).isPossible))
        return refuse(SectionCode::NoSectionToFollow);
    if (keep) return bringIntoStep(*scenery);
    while (const Block* marked = markedAtmo(*scenery)) scenery->apply({markRemoval(*scenery, *marked->closer)});
    return {};
}

Outcome editWithAtmo(Scenery& scenery, const std::function<Outcome()>& edit) {
    const bool hadSection = scenery.contents().sectionCount > 0;
    Transaction transaction(scenery);
    if (Outcome edited = edit(); !edited) return edited;
    if (scenery.contents().sectionCount > 0 && keepsAtmoInStep(scenery)) {
        if (Outcome followed = bringIntoStep(scenery); !followed) return followed;
    } else if (!hadSection && scenery.contents().sectionCount > 0) {
        scenery.remark({SectionCode::SectionAdded});
    }
    transaction.commit();
    return {};
}

void checkCancelledAtmo(const Scenery& scenery, const Conditions& weather, const DiagnosticSink& sink) {
    if (const Block* marked = markedAtmo(scenery)) {
        if (!isInStep(scenery, weather))
            sink.add({SectionCode::AtmoOutOfStep, marked->opener.span, {}, stepPatches(scenery, weather)});
    } else if (const Block* last = scenery.lastOf(Block::Kind::Atmo)) {
        sink.add({SectionCode::AtmoCancelled, last->opener.span, {}, stepPatches(scenery, weather)});
    }
}

} // namespace welkin::scenery
