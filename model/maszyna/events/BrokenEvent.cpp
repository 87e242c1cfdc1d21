#include "model/maszyna/events/BrokenEvent.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/events/CellText.h"
#include "model/maszyna/events/EventWords.h"
#include "model/section/Lexer.h"
#include "model/section/Placement.h"
#include "model/section/WordStream.h"

namespace welkin::scenery {
namespace {

using EventValues = std::span<const Token>;

bool isCellValue(const Token& word) {
    return word.text == "*" || parseNumber(word.text);
}

bool opensStatement(const Token& word) {
    return std::ranges::any_of(
        std::array{"event", "node", "firstinit", "trainset", "origin", "weather", "time", "atmo", "config", "lua"},
        [&](std::string_view each) { return word.is(each); });
}

std::string starsFor(std::size_t count) {
    std::string text;
    for (; count > 0; --count) text += " *";
    return text;
}

/// `BKN020///` starts a comment, which takes the rest of the event. Quotes keep it whole.
Edit quotedWithItsSlashes(const Token& word, const Sources& sources) {
    const std::string_view text = sources.bytes(word.span.file);
    const std::string_view rest = text.substr(word.span.begin, WordStream::longestWord);
    const std::string_view whole(rest.begin(), std::ranges::find_if(rest, isSeparator));
    return {{{word.span.file, word.span.begin, word.span.begin + whole.size()}, inQuotes(whole)}};
}

/// A text that was written with spaces, and perhaps without its values.
Edit joinedText(EventValues values, bool isMetar) {
    std::size_t given = 0;
    while (given < 2 && isCellValue(values[values.size() - 1 - given])) ++given;
    // The weather's cell has no use for a second value, so of `visibility 800 haze 300 120` only the last is one.
    if (isMetar && given == 2 && values.back().text != "*" && values.back().text != "0") given = 1;
    const EventValues text = values.first(values.size() - given);
    std::vector<std::string> parts;
    for (const Token& word : text) parts.push_back(word.text);
    const std::string joined = ascii::join(parts, " ");
    return {{text.front().span.through(text.back().span), isMetar ? cellWord(joined) : inQuotes(joined)},
            {values.back().span.back(), starsFor(2 - given)}};
}

Edit repairOfValues(const Block& block, EventValues values, const Sources& sources) {
    const Token& cells = block.words[event::cellsWord];
    const bool isMetar = event::listsCell(cells.text, event::metarCell);
    if (values.size() == event::valueCount) return {};
    if (values.size() < event::valueCount) {
        const bool lacksText = values.size() == 2 && !isMetar && parseNumber(values[0].text);
        const Token& before = lacksText || values.empty() ? cells : values.back();
        return {{before.span.back(), starsFor(event::valueCount - values.size())}};
    }
    const bool isTextWhole =
        !isMetar || values[2].text == "*" || values[0].text.find_first_of("*_,") != std::string::npos;
    if (isTextWhole && isCellValue(values[1]) && isCellValue(values[2])) {
        // Several more words may be a misspelt condition, which must not be thrown away.
        const EventValues extra = values.subspan(event::valueCount);
        return extra.size() == 1 || std::ranges::all_of(extra, isCellValue) ? removal(sources, extra) : Edit();
    }
    return isMetar || std::ranges::all_of(values.last(2), isCellValue) ? joinedText(values, isMetar) : Edit();
}

Edit repairOf(const Block& block, const Sources& sources) {
    if (block.words.size() < event::textWord) return {};
    // Without its delay, every word of the event is taken for another.
    if (const Token& delay = block.words[event::delayWord]; !parseNumber(delay.text)) {
        const bool lacksOnlyDelay = block.words.size() + 1 == event::textWord + event::valueCount &&
                                    ascii::lowered(delay.text).starts_with("__simulation.") && !delay.substituted;
        return lacksOnlyDelay ? Edit{{delay.span.front(), "0 "}} : Edit();
    }
    const EventValues all = EventValues(block.words).subspan(event::textWord);
    // Without `endevent` the event has run on into the next statement.
    const auto nextStatement = all.empty() ? all.end() : std::find_if(all.begin() + 1, all.end(), opensStatement);
    const EventValues values(all.begin(), nextStatement);
    const Token& cells = block.words[event::cellsWord];
    const auto isPlain = [&](const Token& word) { return !word.substituted && word.span.file == cells.span.file; };
    if (!std::ranges::all_of(values, isPlain) || values.size() + event::textWord == event::mostWords) return {};
    const bool isClosed = block.closer && nextStatement == all.end();
    const auto cut = std::ranges::find_if(values, &Token::cutByComment);
    if (!isClosed && cut != values.end() && !cut->quoted && !isCellValue(*cut))
        return quotedWithItsSlashes(*cut, sources);

    Edit edit = repairOfValues(block, values, sources);
    if (edit.empty() && values.size() != event::valueCount) return {};
    if (!isClosed && !values.empty()) edit.push_back({values.back().span.back(), " endevent"});
    return edit;
}

} // namespace

void reportBrokenEvent(const Block& block, const DiagnosticSink& sink) {
    const Token& name = block.words[event::nameWord];
    sink.add({EventCode::EventHangsLoader,
              name.span,
              {sink.excerpt(name.text, name.span.file)},
              repairOf(block, *sink.sources())});
}

} // namespace welkin::scenery
