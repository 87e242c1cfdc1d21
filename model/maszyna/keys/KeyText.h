#pragma once

#include "model/document/Sky.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/events/Traces.h"
#include "model/section/SectionWriter.h"
#include "model/weather/metar/Report.h"

namespace welkin::scenery {

/// What a key is to reach.
struct KeyGoal {
    Conditions weather;
    /// Stated even where the weather before has the same.
    std::vector<Field> stated;
    bool statesClouds = false;
};

/// The entries of a key's text, as they are edited. Those that an edit does not concern keep their words and order.
class KeyText {
public:
    KeyText() = default;
    /// As meant after the weather `before`. A text that the game refuses has no entries.
    KeyText(const std::optional<std::string>& text, const Conditions& before);

    /// Nothing without entries.
    std::optional<std::string> text() const;
    Conditions read(const Conditions& before) const;
    bool has(Keyword keyword) const;

    /// Changes the fewest entries that make it reach the goal from `before`. The text must have no traces.
    void restate(const Conditions& before, const KeyGoal& goal);
    /// Drops the entries that the report replaces.
    void setReport(std::string_view text, const metar::Report& report);
    void setTransition(Seconds length);
    void remove(Keyword keyword);
    void removeClouds();
    void removeTraces();
    /// Makes it give exactly these layers after `before`, by adding their traces where that is enough.
    void setLayers(const Conditions& before, const Layers& layers);

    bool operator==(const KeyText&) const = default;

private:
    /// An entry, with any unknown words that follow it.
    struct Part {
        Keyword keyword;
        Words words;
        bool isTrace = false;

        bool operator==(const Part&) const = default;
    };

    Sky readSky(const Conditions& before) const;
    void restateValues(const KeywordTraits& keyword, const Conditions& before, const KeyGoal& goal);
    void stateClouds(const Layers& layers);
    /// Where an entry belongs: in the specification's order, and after whatever might override it.
    std::vector<Part>::iterator placeFor(Keyword keyword);

    std::vector<Part> m_parts;
};

} // namespace welkin::scenery
