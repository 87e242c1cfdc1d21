#include "model/maszyna/keys/KeyPatches.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/base/text/Lines.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/events/CellText.h"
#include "model/maszyna/events/EventSchedule.h"
#include "model/maszyna/events/EventWords.h"
#include "model/maszyna/keys/KeyReader.h"
#include "model/section/Lexer.h"
#include "model/section/Placement.h"

#include <cmath>

namespace welkin::scenery {
namespace {

std::string secondsText(Seconds time) {
    return numberText(static_cast<float>(time.count()));
}

/// TEXT VALUE VALUE
std::array<std::string, event::valueCount> valuesOf(const WeatherChange& change) {
    const auto word = [](std::optional<float> value) { return value ? numberText(*value) : "*"; };
    const bool isLegacy = change.cell == WeatherChange::Cell::Legacy;
    return {change.text ? cellWord(*change.text) : "*", word(isLegacy ? change.overcast : change.seconds),
            word(change.fogRange)};
}

/// A negative delay has the game queue an event by itself.
std::string statementOf(std::string_view name, const KeyLine& line) {
    const bool isLegacy = line.change.cell == WeatherChange::Cell::Legacy;
    return "event " + asWord(name) + (line.change.adds ? " addvalues -" : " updatevalues -") + secondsText(line.run) +
           ' ' + std::string(isLegacy ? event::legacyCell : event::metarCell) + ' ' +
           ascii::join(valuesOf(line.change), " ") + " endevent";
}

/// Each patch moves the rest of its file, so those that lie close together become one.
Edit merged(const Sources& sources, Edit edit) {
    constexpr std::size_t widestGap = 256;
    std::ranges::stable_sort(edit, {}, &Patch::span);
    Edit result;
    for (Patch& patch : edit) {
        Patch* last = result.empty() ? nullptr : &result.back();
        if (last && last->span.file == patch.span.file && last->span.end <= patch.span.begin &&
            patch.span.begin - last->span.end <= widestGap) {
            last->bytes.append(sources.bytes({patch.span.file, last->span.end, patch.span.begin})).append(patch.bytes);
            last->span.end = patch.span.end;
        } else {
            result.push_back(std::move(patch));
        }
    }
    return result;
}

class KeyPatcher {
public:
    KeyPatcher(const Scenery& scenery, const DocumentContents& contents, const KeyDrafts& drafts)
        : m_scenery(scenery), m_sources(scenery.sources()), m_contents(contents), m_drafts(drafts),
          m_blocks(scenery.blocksOf(Block::Kind::Event)) {}

    Result<Edit> patches() {
        liftKeysThatPassed();
        placeLines();
        for (const KeyDraft& draft : m_drafts) {
            if (!draft.key) continue;
            if (draft.isDeleted)
                removeKey(draft);
            else if (!draft.lines.empty() && !isRelocated(draft))
                rewriteKey(draft);
        }
        if (m_refusal) return tl::make_unexpected(*m_refusal);
        return merged(m_sources, std::move(m_edit));
    }

private:
    const Block& blockOf(const KeyDraft& draft) const { return *m_blocks[draft.key->event]; }

    bool mayPatch(const Token& word) {
        if (m_scenery.isPatchable(word)) return true;
        if (!m_refusal) m_refusal = {EditCode::LockedInclude, word.span, {m_sources[word.span.file].path}};
        return false;
    }

    void replace(const Token& word, std::string text) {
        if (mayPatch(word)) m_edit.push_back({word.span, std::move(text)});
    }

    void remove(const Block& block) {
        const Token& last = block.closer ? *block.closer : block.words.back();
        if (!mayPatch(block.opener) || !mayPatch(last)) return;
        const Token whole{.span = block.opener.span.through(last.span)};
        append(m_edit, removal(m_sources, std::span(&whole, 1)));
    }

    void removeKey(const KeyDraft& draft) {
        for (const std::size_t step : draft.key->steps) remove(*m_blocks[step]);
        remove(blockOf(draft));
        const std::vector<MentionIndex::Found> links = m_scenery.links().find(keyOf(draft.name));
        if (std::ranges::count_if(links, [](const auto& each) { return each.link->definesEvent(); }) > 1) return;
        for (const MentionIndex::Found& each : links)
            if (each.link->kind == Mention::Kind::Launcher &&
                goesWithItsEvent(m_scenery, m_scenery.blocks()[each.block]))
                remove(m_scenery.blocks()[each.block]);
    }

    void rewriteValues(std::size_t event, const WeatherChange& wanted) {
        const WeatherChange& present = eventsOf(m_contents)[event].change;
        const bool isLegacy = present.cell == WeatherChange::Cell::Legacy;
        const std::array differs{wanted.text != present.text,
                                 isLegacy ? wanted.overcast != present.overcast : wanted.seconds != present.seconds,
                                 wanted.fogRange != present.fogRange};
        const auto words = valuesOf(wanted);
        for (std::size_t index = 0; index < words.size(); ++index)
            if (differs.at(index)) replace(m_blocks[event]->words[event::textWord + index], words.at(index));
    }

    void rewriteKey(const KeyDraft& draft) {
        const WeatherKey& key = *draft.key;
        const std::size_t stepCount = draft.lines.size() - 1;
        std::vector<std::string> added;
        for (std::size_t step = 0; step < std::max(stepCount, key.steps.size()); ++step) {
            if (step >= key.steps.size())
                added.push_back(statementOf(stepName(draft.name, step), draft.lines[step]));
            else if (step >= stepCount)
                remove(*m_blocks[key.steps[step]]);
            else
                rewriteStep(key.steps[step], stepName(draft.name, step), draft.lines[step]);
        }
        if (!added.empty()) insertBefore(blockOf(draft).opener, added);
        rewriteValues(key.event, draft.lines.back().change);
        if (key.time) retime(draft, draft.lines.back().run);
    }

    void rewriteStep(std::size_t event, const std::string& name, const KeyLine& line) {
        const Tokens& words = m_blocks[event]->words;
        if (words[event::nameWord].text != name) replace(words[event::nameWord], asWord(name));
        if (!sameTime(firstRunOf(m_contents, event), line.run))
            replace(words[event::delayWord], '-' + secondsText(line.run));
        rewriteValues(event, line.change);
    }

    void retime(const KeyDraft& draft, Seconds run) {
        const WeatherKey& key = *draft.key;
        const Seconds present = firstRunOf(m_contents, key.event);
        if (sameTime(present, run)) return;
        const Seconds written = eventsOf(m_contents)[key.event].delay;
        const Seconds presentDelay = std::chrono::abs(written);
        Seconds delay = presentDelay + run - present;
        const auto launcher =
            key.timing == KeyTiming::Launcher ? launcherOf(m_scenery, draft.name, present) : std::nullopt;
        if (launcher) delay -= moveLauncher(*launcher, presentDelay, delay);

        // A negative delay has to stay below 0 to set its event off.
        if (delay < Seconds(0) || (written < Seconds(0) && sameTime(delay, Seconds(0)))) {
            if (!m_refusal)
                m_refusal = {
                    KeyCode::KeySetOffLater, key.span, {key.id.name, hourTextOf(m_contents, present - presentDelay)}};
        } else if (!sameTime(delay, presentDelay)) {
            replace(blockOf(draft).words[event::delayWord], (written < Seconds(0) ? "-" : "") + secondsText(delay));
        }
    }

    /// A launcher takes the whole minutes of a move, so that its event's delay changes by less than one.
    /// Returns by how much it has moved.
    Seconds moveLauncher(std::size_t block, Seconds presentDelay, Seconds wantedDelay) {
        using std::chrono::floor;
        using std::chrono::minutes;
        const Token& word = m_scenery.blocks()[block].words[0];
        if (!m_scenery.isPatchable(word)) return Seconds(0);
        constexpr minutes day = std::chrono::days(1);
        const auto sinceStart = floor<minutes>(launchTime(m_scenery, block).value());
        minutes move = std::clamp(floor<minutes>(wantedDelay) - floor<minutes>(presentDelay), -sinceStart,
                                  day - minutes(1) - sinceStart);
        const auto number = static_cast<int>(leadingNumber(word.text));
        const minutes written = std::chrono::hours(number / 100) + minutes(number % 100);
        // Midnight cannot be written: 0 stands for no time at all.
        if ((written + move) % day == minutes(0)) --move;
        if (move == minutes(0)) return move;
        const std::string time = clockText(wrappedToDay(written + move)).erase(2, 1);
        replace(word, word.text.size() < time.size() ? time.substr(time.find_first_not_of('0')) : time);
        return move;
    }

    void insertBefore(const Token& word, const std::vector<std::string>& statements) {
        const std::string_view text = m_sources.bytes(word.span.file);
        const bool startsLine = lines::isFirstOnLine(text, word.span.begin);
        const std::size_t place = startsLine ? lines::start(text, word.span.begin) : word.span.begin;
        std::string bytes;
        for (const std::string& statement : statements)
            bytes.append(text.substr(place, word.span.begin - place))
                .append(statement)
                .append(lines::breakAt(text, place));
        m_edit.push_back({{word.span.file, place, place}, std::move(bytes)});
    }

    /// Whether new keys may stand beside this one.
    bool isInSequence(const KeyDraft& draft) const {
        if (!draft.key || draft.key->timing != KeyTiming::ByItself) return false;
        const Block& block = blockOf(draft);
        return block.opener.span.file == FileId::Root && block.closer && block.closer->span.file == FileId::Root;
    }

    const Token& firstWordOf(const KeyDraft& draft) const {
        const Token* first = &blockOf(draft).opener;
        for (const std::size_t step : draft.key->steps)
            if (m_blocks[step]->opener.span < first->span) first = &m_blocks[step]->opener;
        return *first;
    }

    /// What follows a key's event on its line, if that is just as Welkin writes it and has at most a comment behind.
    std::optional<Span> restOfOwnLine(const KeyDraft& draft) const {
        if (!isInSequence(draft) || !numberInKeyName(draft.name)) return std::nullopt;
        const Block& block = blockOf(draft);
        const WeatherEvent& event = eventsOf(m_contents)[draft.key->event];
        const std::string_view text = m_sources.bytes(FileId::Root);
        const Span rest{FileId::Root, block.closer->span.end, lines::end(text, block.closer->span.end)};
        const std::size_t next = lines::skipBlanks(text, rest.begin);
        const bool isAlone = lines::isFirstOnLine(text, block.opener.span.begin) &&
                             (next == rest.end || text.substr(next).starts_with("//"));
        const bool isPlain = m_sources.bytes(block.opener.span.through(block.closer->span)) ==
                             statementOf(draft.name, {-event.delay, event.change});
        return isAlone && isPlain ? std::optional(rest) : std::nullopt;
    }

    bool hasPassedAnother(const KeyDraft& draft) const {
        return std::ranges::any_of(m_drafts, [&](const KeyDraft& other) {
            return &other != &draft && isInSequence(other) && !other.isDeleted &&
                   (other.time < draft.time) != (other.key->time < draft.key->time);
        });
    }

    void addStatements(const KeyDraft& draft, std::vector<std::string>& statements) const {
        for (std::size_t step = 0; step + 1 < draft.lines.size(); ++step)
            statements.push_back(statementOf(stepName(draft.name, step), draft.lines[step]));
        statements.push_back(statementOf(draft.name, draft.lines.back()));
        if (draft.key) statements.back() += m_sources.bytes(restOfOwnLine(draft).value());
    }

    bool isRelocated(const KeyDraft& draft) const { return std::ranges::count(m_relocated, &draft) > 0; }

    void liftKeysThatPassed() {
        for (const KeyDraft& draft : m_drafts) {
            if (!draft.key || !draft.isMoved || !hasPassedAnother(draft) || !restOfOwnLine(draft)) continue;
            for (const std::size_t step : draft.key->steps) remove(*m_blocks[step]);
            const Token whole{.span = blockOf(draft).opener.span.through(*restOfOwnLine(draft))};
            append(m_edit, removal(m_sources, std::span(&whole, 1)));
            m_relocated.push_back(&draft);
        }
    }

    /// Puts new keys, and Welkin's own that have passed another, among the others in the order of time. An author's
    /// event that stands out of that order is no guide.
    void placeLines() {
        const std::vector<const KeyDraft*> timed = timedInOrder(m_drafts, &KeyDraft::time);
        const auto isOwnAndStays = [this](const KeyDraft* draft) {
            return isInSequence(*draft) && numberInKeyName(draft->name) && !isRelocated(*draft);
        };
        const KeyDraft* previous = nullptr;
        auto nextOwn = std::ranges::find_if(timed, isOwnAndStays);
        std::vector<std::string> waiting;
        for (auto each = timed.begin(); each != timed.end(); ++each) {
            const KeyDraft& draft = **each;
            if (!draft.key || isRelocated(draft)) {
                addStatements(draft, waiting);
                continue;
            }
            const bool isInOrder = isInSequence(draft) && (!previous || previous->key->span < draft.key->span) &&
                                   (nextOwn == timed.end() || draft.key->span < (*nextOwn)->key->span);
            if (each != nextOwn && !isInOrder) continue;
            if (each == nextOwn) nextOwn = std::find_if(each + 1, timed.end(), isOwnAndStays);
            place(std::exchange(waiting, {}), previous, &draft);
            previous = &draft;
        }
        const auto replaced =
            std::ranges::find_if(m_drafts, [this](const KeyDraft& each) { return isInSequence(each); });
        place(waiting, previous, replaced == m_drafts.end() ? nullptr : &*replaced);
    }

    void place(const std::vector<std::string>& statements, const KeyDraft* previous, const KeyDraft* next) {
        if (statements.empty()) return;
        const std::string_view text = m_sources.bytes(FileId::Root);
        if (previous) {
            const Block& block = blockOf(*previous);
            const std::string indent(lines::indentAt(text, block.opener.span.begin));
            const std::string lineBreak(lines::breakAt(text, block.closer->span.end));
            m_edit.push_back(statementAfter(m_sources, block.closer->span.end,
                                            indent + ascii::join(statements, lineBreak + indent)));
        } else if (next) {
            insertBefore(firstWordOf(*next), statements);
        } else {
            placeFirst(statements);
        }
    }

    /// Below the starting weather, unless that stands below `FirstInit`.
    void placeFirst(const std::vector<std::string>& statements) {
        const std::size_t belowStart = m_scenery.newStatement(Block::Kind::Weather, "").span.begin;
        const std::vector<const Block*> inits = m_scenery.blocksOf(Block::Kind::FirstInit);
        const std::string joined = ascii::join(statements, lines::breakAt(m_sources.bytes(FileId::Root), belowStart));
        const bool isAboveInit = inits.empty() || belowStart < inits.front()->rootEnd;
        m_edit.push_back(isAboveInit ? m_scenery.newStatement(Block::Kind::Weather, joined)
                                     : statementAtTop(m_sources, joined));
    }

    const Scenery& m_scenery;
    const Sources& m_sources;
    const DocumentContents& m_contents;
    const KeyDrafts& m_drafts;
    std::vector<const Block*> m_blocks;
    std::vector<const KeyDraft*> m_relocated;
    Edit m_edit;
    std::optional<Diagnostic> m_refusal; ///< The first.
};

} // namespace

std::optional<long> numberInKeyName(std::string_view name) {
    constexpr std::size_t mostDigits = 8;
    if (!name.starts_with(keyNameStem)) return std::nullopt;
    name.remove_prefix(keyNameStem.size());
    return ascii::allDigits(name) && name.size() <= mostDigits ? std::optional(std::stol(std::string(name)))
                                                               : std::nullopt;
}

Result<Edit> patchesFor(const Scenery& scenery, const DocumentContents& contents, const KeyDrafts& drafts) {
    return KeyPatcher(scenery, contents, drafts).patches();
}

bool goesWithItsEvent(const Scenery& scenery, const Block& launcher) {
    return launcher.closer && launcher.closer->span.file == launcher.opener.span.file &&
           scenery.isPatchable(launcher.opener) && scenery.isPatchable(launcher.words[1]);
}

} // namespace welkin::scenery
