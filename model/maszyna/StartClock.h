#pragma once

#include "model/maszyna/Block.h"
#include "model/maszyna/SectionNames.h"
#include "model/section/DiagnosticSink.h"

namespace welkin::scenery {

/// The time of day at which a scenery starts. The game works it out as it reads, so the order of the blocks counts:
/// each `time`, or without one `FirstInit`, turns the override read so far into a shift of the written time.
class StartClock {
public:
    struct Setting {
        Token key;
        Token value;
    };

    StartClock() = default;
    StartClock(const std::vector<Block>& blocks, const DiagnosticSink& sink);

    /// The word that makes the game start at the computer's time. `timeOfDay` is then the written one.
    const std::optional<Token>& takesCurrentTime() const { return m_takesCurrentTime; }
    Seconds timeOfDay() const;
    /// By how much the game moves the time of a launcher that is the scenery's block of this number.
    std::chrono::minutes shiftAt(std::size_t block) const;

    /// The first word of the last `time`.
    const std::optional<Token>& timeWord() const { return m_timeWord; }
    const std::vector<Setting>& overrides() const { return m_overrides; }
    /// The last `scenario.time.offset`, whether or not an override beats it.
    std::chrono::minutes offset() const { return m_offset; }

private:
    void readTime(const Token& word, const DiagnosticSink& sink);
    void readConfig(const Tokens& words, std::size_t block, const DiagnosticSink& sink);
    void applyOverride(std::size_t block);
    void reportUnused(const DiagnosticSink& sink) const;

    std::chrono::hours m_hour{10};
    std::chrono::minutes m_minute{30};
    std::chrono::minutes m_offset{0};
    std::vector<std::pair<std::size_t, std::chrono::minutes>> m_shifts{
        {0, std::chrono::minutes(0)}}; ///< From a block on.
    std::optional<Token> m_timeWord;
    std::vector<Setting> m_overrides;
    std::size_t m_overridesApplied = 0;
    std::optional<Setting> m_current;
    std::optional<Token> m_takesCurrentTime;
};

/// The time of day that someone means by `6:15`, `6.15`, `6,15`, `0615` or `6`.
std::optional<Seconds> clockMeantBy(std::string word);

} // namespace welkin::scenery
