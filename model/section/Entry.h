#pragma once

#include "model/section/DiagnosticSink.h"
#include "model/weather/Field.h"

#include <span>

namespace welkin::section {

enum class Keyword {
    Metar,
    Visibility,
    Haze,
    GroundFog,
    FogNoise,
    Clouds,
    NoClouds,
    Precipitation,
    CloudWind,
    Temperature,
    Elevation,
    Seed,
    Transition,
    // Entries of newer versions of the game, which older ones skip.
    Wind,
    TemperatureRange,
    DewPoint,
    Humidity,
    SnowCover,
    Location,
    Climate,
};

struct KeywordTraits {
    Keyword keyword;
    std::string_view name;
    std::span<const Field> fields; ///< The values that the entry gives, in the order written.
    std::size_t mostNumbers = std::max<std::size_t>(fields.size(), 1);
    std::size_t fewestNumbers = 1; ///< With fewer, the entry does nothing.
};

std::span<const KeywordTraits> keywords();
const KeywordTraits& traits(Keyword keyword);
std::optional<Keyword> keywordNamed(std::string_view word);
Keyword keywordOf(Field field);

constexpr bool isNewer(Keyword keyword) {
    return keyword >= Keyword::Wind;
}

/// The limits of a newer entry's number.
Range rangeOfNewer(Keyword keyword, std::size_t index);

inline constexpr std::array<std::string_view, 4> amountWords{"few", "sct", "bkn", "ovc"};
inline constexpr std::array<std::string_view, 4> precipitationWords{"none", "auto", "rain", "snow"};

/// The oktas of `few`, `sct`, `bkn` or `ovc`.
std::optional<float> oktasNamed(std::string_view word);
std::optional<PrecipitationKind> precipitationNamed(std::string_view word);

/// An entry of a weather section.
struct Entry {
    Keyword keyword;
    std::size_t first = 0; ///< Where it starts among the section's words.
    Tokens words;          ///< The keyword comes first.
    std::optional<Genus> genus;
    std::optional<PrecipitationKind> kind;
    std::optional<Climate> climate; ///< Nothing for a kind that the game does not know.
    std::vector<float> numbers;     ///< The values of its last words.

    const Token& wordOfNumber(std::size_t index) const { return words[words.size() - numbers.size() + index]; }
    Span span() const { return words.front().span.through(words.back().span); }
    /// The layer of a `clouds` entry that has a genus.
    CloudLayer layer() const;
};

using Entries = std::vector<Entry>;

/// Groups the words of a section into entries as the simulator does.
Entries parseEntries(const Tokens& words, const DiagnosticSink& sink = {});

} // namespace welkin::section
