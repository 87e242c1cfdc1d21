#include "model/maszyna/events/EventScan.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/events/EventWords.h"
#include "model/section/WordStream.h"

namespace welkin::scenery {
namespace {

using namespace std::string_view_literals;

constexpr std::array trackEventOptions{"event0"sv, "event1"sv, "event2"sv, "eventall0"sv, "eventall1"sv, "eventall2"sv};

constexpr std::array settingTypes{"updatevalues"sv, "addvalues"sv};

bool isAnyOf(std::string_view word, std::span<const std::string_view> words) {
    return std::ranges::any_of(words, [=](std::string_view each) { return ascii::sameWord(word, each); });
}

Mention triggerOf(std::string_view eventName, Trigger trigger) {
    return {.name = keyOf(eventName), .kind = Mention::Kind::Trigger, .trigger = trigger};
}

/// The game looks for some events by name: `keyctrl00`, `TRACK:event1`, `CIRCUIT:busy`, `SWITCH+`, and others.
std::optional<Trigger> triggerByName(std::string_view name) {
    constexpr std::array ofObjects{"busy"sv,   "free"sv, "inc"sv,     "dec"sv,    "done"sv,
                                   "joined"sv, "sent"sv, "forced+"sv, "forced-"sv};
    if (const std::size_t colon = name.rfind(':'); colon != std::string_view::npos) {
        const std::string_view suffix = name.substr(colon + 1);
        if (isAnyOf(suffix, trackEventOptions) || isAnyOf(suffix, ofObjects)) return Trigger::Train;
    }
    const bool isKey = name.size() == 9 && name.starts_with("keyctrl0") && ascii::isDigit(name.back());
    if (isKey || name.ends_with('+') || name.ends_with('-')) return Trigger::Player;
    return std::nullopt;
}

Mention definitionOf(std::string_view writtenName) {
    const std::string name = ascii::lowered(writtenName);
    return {.name = keyOf(name),
            .trigger = triggerByName(name),
            .runsOnStart = name.find("onstart") != std::string::npos,
            .isIgnored = name.starts_with("none_"),
            .dropsNamesakes = name.starts_with('#') || name.ends_with("lineinfo:") || name.ends_with("_warning") ||
                              name.ends_with("_shp")};
}

bool listsWeatherCell(std::string_view list) {
    return event::listsCell(list, event::metarCell) || event::listsCell(list, event::legacyCell);
}

/// A slip of the pen for the name of a weather cell.
bool resemblesWeatherCell(std::string_view list) {
    if (list.find('.') == std::string_view::npos) return false;
    const std::string name = ascii::lowered(list);
    return name.starts_with("__simulation.me") || name.starts_with("__simulation.we") ||
           name.ends_with("simulation.metar") || name.ends_with("simulation.weather");
}

class EventScanner {
public:
    EventScanner(WordStream& stream, Links& links)
        : m_stream(stream), m_links(links), m_block{Block::Kind::Event, stream.token()} {}

    std::optional<Block> scan() {
        m_block.words.reserve(event::textWord + event::valueCount);
        while (m_block.words.size() < event::textWord && next()) m_block.words.push_back(m_stream.token());
        m_setsCell =
            m_block.words.size() > event::typeWord && isAnyOf(m_block.words[event::typeWord].text, settingTypes);
        if (m_block.words.size() < event::textWord) return m_setsCell ? brokenBlock() : std::nullopt;

        const Token& type = m_block.words[event::typeWord];
        m_setsWeather = listsWeatherCell(m_block.words[event::cellsWord].text);
        m_definition = m_links.size();
        m_links.push_back(definitionOf(m_block.words[event::nameWord].text));
        definition().delay = leadingNumber(m_block.words[event::delayWord].text);
        if (m_setsCell) return scanValues();
        if (type.is("multiple"))
            scanCalls();
        else
            scanOther();
        return std::nullopt;
    }

private:
    Mention& definition() { return m_links[m_definition]; }

    /// False once the event is over.
    bool next() {
        if (m_isOver) return false;
        if (!m_stream.next()) {
            reportUnclosed(m_stream, m_block.opener.span, {"event", "endevent"});
            m_isOver = true;
        } else if (m_stream.wordIs("endevent")) {
            m_block.closer = m_stream.token();
            m_isOver = true;
        } else if (m_block.words.size() >= event::textWord && isAnyOf(m_stream.word(), settingTypes)) {
            m_holdsAnotherEvent = true;
        } else if (m_holdsAnotherEvent && !m_setsCell && listsWeatherCell(m_stream.word())) {
            report(EventCode::EventSwallowed, m_block.words[event::nameWord]);
        }
        return !m_isOver;
    }

    std::optional<Block> brokenBlock() {
        m_block.kind = Block::Kind::BrokenEvent;
        return std::move(m_block);
    }

    bool isAtOptions() const {
        return m_stream.wordIs("condition") || m_stream.wordIs("randomdelay") || m_stream.wordIs("departuredelay");
    }

    void report(Code code, const Token& word) {
        m_stream.findings().diagnostics.push_back({code, word.span, {excerptOf(word.text)}});
    }

    std::optional<Block> scanValues() {
        definition().isInstant = m_block.words[event::typeWord].is("addvalues") && definition().delay == 0;
        while (next() && !isAtOptions())
            if (m_block.words.size() < event::mostWords) m_block.words.push_back(m_stream.token());
        scanOptions();
        if (m_block.words.size() != event::textWord + event::valueCount) return brokenBlock();
        if (m_setsWeather) {
            definition().kind = Mention::Kind::WeatherEvent;
            return std::move(m_block);
        }
        const Token& cells = m_block.words[event::cellsWord];
        if (resemblesWeatherCell(cells.text)) report(EventCode::EventCellMissing, cells);
        return std::nullopt;
    }

    void scanCalls() {
        definition().kind = Mention::Kind::Multiple;
        bool isElse = false;
        while (next() && !isAtOptions()) {
            if (m_stream.wordIs("else")) {
                isElse = !isElse;
            } else if (!ascii::sameWord(m_stream.word().substr(0, 5), "none_")) {
                m_links.push_back({.name = keyOf(m_stream.word()),
                                   .kind = Mention::Kind::Call,
                                   .isElse = isElse,
                                   .callNumber = static_cast<std::uint32_t>(m_links.size() - m_definition)});
            }
        }
        scanOptions();
    }

    void scanOther() {
        constexpr std::array readingCells{"getvalues"sv, "putvalues"sv, "logvalues"sv, "whois"sv};
        const Token& type = m_block.words[event::typeWord];
        const bool lacksName = listsWeatherCell(m_block.words[event::delayWord].text);
        if (m_setsWeather && type.is("copyvalues"))
            report(EventCode::EventCopiesCell, m_block.words[event::nameWord]);
        else if ((m_setsWeather || lacksName) && !isAnyOf(type.text, readingCells))
            report(EventCode::EventTypeUnknown, type);
        while (next()) continue;
    }

    /// From the word that the stream has just taken.
    void scanOptions() {
        constexpr std::array testsOfTargets{"memcompare"sv, "memcompareex"sv, "trackoccupied"sv, "trackfree"sv};
        // Without a cell or a track to test, the game takes such a condition to hold.
        const bool hasTargets = !m_block.words[event::cellsWord].is("none");
        for (; !m_isOver; next()) {
            if (m_stream.wordIs("randomdelay")) {
                if (next()) definition().randomDelay = std::max(leadingNumber(m_stream.word()), 0.F);
            } else if (m_stream.wordIs("probability") || m_stream.wordIs("propability")) {
                if (next() && leadingNumber(m_stream.word()) < 1) definition().isConditional = true;
            } else if (hasTargets && isAnyOf(m_stream.word(), testsOfTargets)) {
                definition().isConditional = true;
            }
        }
    }

    WordStream& m_stream;
    Links& m_links;
    Block m_block;
    std::size_t m_definition = 0;
    bool m_setsCell = false;
    bool m_setsWeather = false;
    bool m_holdsAnotherEvent = false;
    bool m_isOver = false;
};

/// X Y Z RADIUS KEY TIME EVENT [EVENT] [condition CELL TEXT VALUE VALUE] [traintriggered]
std::optional<Block> linkLauncher(const WordBlock& node, bool hasName, Links& links) {
    const Tokens& words = node.words;
    const float radius = leadingNumber(words[3].text);
    const bool hasKey = !words[4].is("none");
    const Token& time = words[5];
    const Token& firstEvent = words[6];
    if (radius == 0) return std::nullopt;

    const auto options = std::span(words).subspan(7);
    const auto condition = std::ranges::find_if(options, [](const Token& word) { return word.is("condition"); });
    const bool isConditional = options.end() - condition > 4 && !condition[1].is("none") &&
                               (condition[2].text != "*" || condition[3].text != "*" || condition[4].text != "*");
    const bool isByTrain = !options.empty() && options.back().is("traintriggered");
    const float clock = leadingNumber(time.text);
    // Only this kind is checked wherever the camera is.
    const bool isGlobal = clock > 0 && radius < 0;
    // A click on a model works the launcher of the same name.
    const bool isByPlayer = hasKey || (hasName && radius > 0 && clock == 0);

    if (isByPlayer) links.push_back(triggerOf(firstEvent.text, Trigger::Player));
    // Shift picks the second event.
    if (!isGlobal && (isByPlayer || clock != 0) && condition != options.begin() && !options[0].is("traintriggered"))
        links.push_back(triggerOf(options[0].text, Trigger::Player));
    if (clock == 0) return std::nullopt;
    if (isGlobal && !isConditional) {
        links.push_back({.name = keyOf(firstEvent.text), .kind = Mention::Kind::Launcher});
        Block block{Block::Kind::Launcher, node.opener, {time, firstEvent}};
        if (options.empty() || options[0].is("none")) block.closer = node.closer;
        return block;
    }
    const Trigger nearby = isByTrain ? Trigger::Train : Trigger::Camera;
    links.push_back(triggerOf(firstEvent.text, isGlobal ? Trigger::Condition : nearby));
    return std::nullopt;
}

} // namespace

std::optional<Block> scanEvent(WordStream& stream, Links& links) {
    return EventScanner(stream, links).scan();
}

std::optional<Block> scanLauncher(WordStream& stream, Span node, NameKey nodeName, Links& links) {
    constexpr std::size_t fewestWords = 7;
    constexpr std::size_t mostWords = 14;
    const Span type = stream.span();
    Tokens words;
    while (stream.next()) {
        if (stream.wordIs("end")) {
            if (words.size() < fewestWords) return std::nullopt;
            return linkLauncher({{"node", node}, std::move(words), stream.token()}, nodeName != keyOf("none"), links);
        }
        if (words.size() < mostWords) words.push_back(stream.token());
    }
    reportUnclosed(stream, type, {"eventlauncher", "end"});
    return std::nullopt;
}

bool namesTrackEvent(std::string_view option) {
    return isAnyOf(option, trackEventOptions);
}

void linkTrackEvent(std::string_view event, Links& links) {
    links.push_back(triggerOf(event, Trigger::Train));
}

} // namespace welkin::scenery
