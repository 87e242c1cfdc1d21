#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/weather/Field.h"
#include "model/weather/ReadingMode.h"

#include <functional>

namespace welkin {

enum class Source { Default, Atmo, Config, Report, Entry, IncludeArgument, Climate };

/// Where a value comes from.
struct Origin {
    Source source = Source::Default;
    Span span;  ///< The word that gives it, or else the entry.
    Span entry; ///< The entry's keyword.
};

/// Conditions, and where each of their values comes from.
struct Sky {
    Conditions conditions;
    std::array<Origin, allFields.size()> origins;
    std::vector<Origin> layerOrigins;

    Origin& originOf(Field field) { return origins.at(static_cast<std::size_t>(field)); }
    const Origin& originOf(Field field) const { return origins.at(static_cast<std::size_t>(field)); }
};

/// The sky that a text gives, in both of its readings.
struct WrittenSky {
    Sky meant;
    Sky asGame;
    std::size_t sectionCount = 0;
    std::optional<std::string> report; ///< The last one read, as written.

    const Sky& sky(ReadingMode reading) const { return reading == ReadingMode::Meant ? meant : asGame; }
};

/// Where a sky is written, as its edits see it. Each gives the sky that is asked for, or changes nothing.
class EditableSky {
public:
    virtual ~EditableSky() = default;

    /// As meant. Valid until the next edit.
    virtual const Conditions& conditions() const = 0;
    /// A layer that is to be changed should keep its place in the list.
    virtual Outcome setWeather(const Conditions& wanted) = 0;
    /// Likewise, but nothing stays written of the weather before: no report, and no entry that has become idle.
    /// Without a temperature, the air is what it would be if this sky said nothing of it.
    virtual Outcome replaceWeather(const Conditions& wanted) { return setWeather(wanted); }
    /// Gives a field the value that it has when nothing is written for it.
    virtual Outcome resetField(Field field) = 0;
    /// Takes the weather from a METAR report.
    virtual Outcome setReport(std::string_view report) = 0;
};

using SkyEdit = std::function<Outcome(EditableSky&)>;

} // namespace welkin
