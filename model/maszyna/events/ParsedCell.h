#pragma once

#include "model/maszyna/events/CellText.h"

#include <mutex>
#include <unordered_map>

namespace welkin::scenery {

/// A text of the `__simulation.metar` cell, read once. After each edit every event is played again, and most texts
/// only assign fixed values, which takes far less than reading them.
class ParsedCell {
public:
    explicit ParsedCell(std::string_view text);

    /// The same as `readCell`.
    CellReading read(const Conditions& before, ReadingMode reading, Celsius air = defaultAirTemperature) const;

    /// What the text gives each value by. `Source::Default` for one that it leaves alone.
    const std::array<Source, allFields.size()>& sources() const { return m_sources; }
    Source cloudsSource() const { return m_cloudsSource; }
    /// With spaces between its groups.
    const std::optional<std::string>& report() const { return m_report; }
    const std::optional<Seconds>& transition() const { return m_transition; }

private:
    /// What a text that has to be read each time gave of late. An edit plays the same events several times, and a drag
    /// also plays them as they were at its beginning.
    struct LateReading {
        Conditions before;
        ReadingMode reading;
        Celsius air;
        CellReading cell;
    };

    CellReading readInFull(const Conditions& before, ReadingMode reading, Celsius air) const;

    std::string m_text;
    std::array<Source, allFields.size()> m_sources{};
    Source m_cloudsSource = Source::Default;
    std::optional<std::string> m_report;
    std::optional<Seconds> m_transition;
    std::optional<Conditions> m_assigned; ///< Set if the text has no fault, and gives the same after any weather.
    mutable std::mutex m_mutex;
    mutable std::vector<LateReading> m_lateReadings; ///< The latest first.
};

using SharedCell = std::shared_ptr<const ParsedCell>;

/// The texts that a scenery has had of late.
class ParsedCellCache {
public:
    SharedCell parsed(const std::string& text);
    /// They are not forgotten while `others` holds them too.
    void add(const ParsedCellCache& others) { m_byText.insert(others.m_byText.begin(), others.m_byText.end()); }
    /// Forgets those that nothing holds, once they are many.
    void prune(std::size_t inUse);

private:
    std::unordered_map<std::string, SharedCell> m_byText;
};

/// The part of a document's contents that has the text of each of its `eventsOf`. Null for one without a text.
struct EventTexts {
    std::vector<SharedCell> ofEvent;
};

inline const ParsedCell* textOf(const DocumentContents& contents, std::size_t event) {
    return contents.part<EventTexts>().ofEvent.at(event).get();
}

} // namespace welkin::scenery
