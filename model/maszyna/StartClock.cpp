#include "model/maszyna/StartClock.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/SectionNames.h"
#include "model/section/Placement.h"

namespace welkin::scenery {
namespace {

/// Cut off, but not for the noise of single precision.
std::chrono::minutes wholeMinutes(double minutes) {
    constexpr double limit = 1e9;
    return std::chrono::minutes(static_cast<long>(std::clamp(minutes + std::copysign(1e-3, minutes), -limit, limit)));
}

/// `h:mm`, or decimal hours.
std::chrono::minutes overrideIn(std::string_view text) {
    constexpr double lastMinute = 24 * 60 - 1;
    double minutes = leadingNumber(text) * 60.;
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos)
        minutes += leadingNumber(text.substr(colon + 1));
    return wholeMinutes(std::clamp(minutes, 0., lastMinute));
}

/// The digits that `text` begins with, as the 16 bits that the game keeps.
long leadingDigits(std::string_view text) {
    return std::lround(std::min(leadingNumber(text.substr(0, text.find_first_not_of("+0123456789"))), 65535.F));
}

std::string shortClockText(Seconds time) {
    const std::string text = clockText(time);
    return text.substr(text.starts_with('0') ? 1 : 0);
}

} // namespace

StartClock::StartClock(const std::vector<Block>& blocks, const DiagnosticSink& sink) {
    bool isInitialised = false;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = blocks[index];
        if (block.kind == Block::Kind::Config) readConfig(block.words, index, sink);
        const bool isTime = block.kind == Block::Kind::Time && !block.words.empty();
        if (isTime) readTime(block.words[0], sink);
        if (isTime || (block.kind == Block::Kind::FirstInit && !isInitialised)) {
            applyOverride(index);
            isInitialised = true;
        }
    }
    if (!isInitialised) applyOverride(blocks.size());
    reportUnused(sink);
}

Seconds StartClock::timeOfDay() const {
    return wrappedToDay(m_hour + m_minute + m_shifts.back().second);
}

std::chrono::minutes StartClock::shiftAt(std::size_t block) const {
    const auto after = std::ranges::upper_bound(m_shifts, block, {}, [](const auto& shift) { return shift.first; });
    return std::prev(after)->second;
}

void StartClock::readTime(const Token& word, const DiagnosticSink& sink) {
    m_timeWord = word;
    // A part that is not given keeps its value.
    const std::vector<std::string_view> parts = ascii::split(word.text, [](char byte) { return byte == ':'; });
    if (!parts.empty()) m_hour = std::chrono::hours(leadingDigits(parts[0]));
    if (parts.size() > 1) m_minute = std::chrono::minutes(leadingDigits(parts[1]));
    if (parseClock(word.text)) return;

    const std::optional<Seconds> meant = clockMeantBy(word.text);
    const Seconds read = wrappedToDay(m_hour + m_minute);
    // In `time 6 15`, the word alone does not say what was meant.
    const std::string_view rest = sink.sources() ? sink.sources()->bytes(word.span.file).substr(word.span.end) : "";
    const std::size_t next = rest.find_first_not_of(" \t");
    if (!meant || (next != std::string_view::npos && ascii::isDigit(rest[next]))) {
        sink.about(word, EventCode::BadTime);
    } else if (*meant != read) {
        sink.add({EventCode::TimeWithoutColon,
                  word.span,
                  {fromUtf8(word.text), fromUtf8(clockText(read))},
                  word.substituted ? Edit() : Edit{{word.span, shortClockText(*meant)}}});
    }
}

void StartClock::readConfig(const Tokens& words, std::size_t block, const DiagnosticSink& sink) {
    for (std::size_t index = 1; index < words.size(); ++index) {
        const Token& key = words[index - 1];
        const Token& value = words[index];
        if (key.is("scenario.time.offset")) {
            m_offset = wholeMinutes(sink.numberIn(value) * 60.);
            m_shifts.emplace_back(block, m_offset);
        } else if (key.is("scenario.time.current")) {
            m_current = value.meansYes() ? std::optional(Setting{key, value}) : std::nullopt;
        } else if (key.is("scenario.time.override")) {
            m_overrides.push_back({key, value});
            if (!parseNumber(value.text) && !parseClock(value.text)) sink.about(value, EventCode::BadTime);
        }
    }
}

void StartClock::applyOverride(std::size_t block) {
    m_overridesApplied = m_overrides.size();
    if (m_current) {
        // Launchers move with the start, so that their distance from it is the written one.
        m_takesCurrentTime = m_current->value;
        m_shifts.emplace_back(block, 0);
    } else if (!m_overrides.empty()) {
        m_takesCurrentTime.reset();
        m_shifts.emplace_back(block, overrideIn(m_overrides.back().value.text) - m_hour - m_minute);
    }
}

void StartClock::reportUnused(const DiagnosticSink& sink) const {
    if (m_current && !m_takesCurrentTime) sink.about(m_current->key, EventCode::SettingTooLate);
    if (m_overridesApplied == m_overrides.size() || m_takesCurrentTime) return;
    const auto& [key, value] = m_overrides.back();
    const std::chrono::minutes wanted = overrideIn(value.text);
    if (wanted == timeOfDay()) return;
    Edit fix;
    if (sink.sources() && m_timeWord && !m_timeWord->substituted && m_overridesApplied == 0) {
        fix = removal(*sink.sources(), Tokens{key, value});
        fix.push_back({m_timeWord->span, shortClockText(wrappedToDay(wanted - m_offset))});
    }
    sink.about(key, EventCode::SettingTooLate, fix);
}

std::optional<Seconds> clockMeantBy(std::string word) {
    if (ascii::allDigits(word)) word = word.size() <= 2 ? word + ":00" : word.insert(word.size() - 2, ":");
    std::ranges::replace(word, '.', ':');
    std::ranges::replace(word, ',', ':');
    // `6.5` may be five past or half past.
    const std::size_t colon = word.find(':');
    if (colon == std::string::npos || word.size() < colon + 3) return std::nullopt;
    return parseClock(word);
}

} // namespace welkin::scenery
