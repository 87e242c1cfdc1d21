#include "model/section/Entry.h"

#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Numbers.h"
#include "model/weather/Climate.h"
#include "model/weather/metar/Report.h"

#include <utility>

namespace welkin::section {
namespace {

constexpr std::span<const Field> fieldsFrom(Field first, std::size_t count = 1) {
    return std::span(allFields).subspan(static_cast<std::size_t>(first), count);
}

constexpr std::array<KeywordTraits, 20> keywordTable{{
    {Keyword::Metar, "metar"},
    {Keyword::Visibility, "visibility", fieldsFrom(Field::Visibility)},
    {Keyword::Haze, "haze", fieldsFrom(Field::Haze)},
    {Keyword::GroundFog, "groundfog", fieldsFrom(Field::FogThickness, 2)},
    {Keyword::FogNoise, "fognoise", fieldsFrom(Field::FogNoise)},
    {Keyword::Clouds, "clouds"},
    {Keyword::NoClouds, "noclouds"},
    {Keyword::Precipitation, "precipitation", fieldsFrom(Field::PrecipitationKind, 2)},
    {Keyword::CloudWind, "cloudwind", fieldsFrom(Field::WindDirection, 2)},
    {Keyword::Temperature, "temperature", fieldsFrom(Field::Temperature)},
    {Keyword::Elevation, "elevation", fieldsFrom(Field::Elevation)},
    {Keyword::Seed, "seed", fieldsFrom(Field::Seed)},
    {Keyword::Transition, "transition"},
    {Keyword::Wind, "wind", {}, 3, 2},
    {Keyword::TemperatureRange, "temperaturerange", {}, 2, 2},
    {Keyword::DewPoint, "dewpoint"},
    {Keyword::Humidity, "humidity"},
    {Keyword::SnowCover, "snowcover", {}, 4},
    {Keyword::Location, "location", {}, 2, 2},
    {Keyword::Climate, "climate"},
}};

std::optional<std::size_t> indexOfWord(std::span<const std::string_view> words, std::string_view word) {
    const auto found = std::ranges::find_if(words, [=](std::string_view each) { return ascii::sameWord(each, word); });
    return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

class EntryParser {
public:
    EntryParser(const Tokens& words, const DiagnosticSink& sink) : m_words(words), m_sink(sink) {}

    Entries parse() {
        Entries entries;
        while (m_at < m_words.size()) {
            if (const auto keyword = keywordNamed(m_words[m_at].text))
                entries.push_back(parseEntry(*keyword));
            else
                skipUnknownWords();
        }
        return entries;
    }

private:
    std::string_view upcoming() const { return m_at < m_words.size() ? std::string_view(m_words[m_at].text) : ""; }
    void take(Entry& entry) { entry.words.push_back(m_words[m_at++]); }
    bool atEntry() const { return m_at == m_words.size() || keywordNamed(upcoming()); }

    Entry parseEntry(Keyword keyword) {
        Entry entry{keyword, m_at};
        take(entry);
        m_isReported = std::exchange(m_nextIsExplained, false);
        if (isNewer(keyword) && keyword != Keyword::Climate) m_sink.about(entry.words[0], SectionCode::NewerEntry);
        switch (keyword) {
        case Keyword::NoClouds: return entry;
        case Keyword::Climate: parseClimate(entry); return entry;
        case Keyword::Metar:
            if (m_at < m_words.size()) take(entry);
            break;
        case Keyword::Clouds: parseClouds(entry); break;
        case Keyword::Precipitation:
            entry.kind = precipitationNamed(upcoming());
            if (entry.kind) take(entry);
            takeNumbers(entry, 1);
            break;
        default: takeNumbers(entry, traits(keyword).mostNumbers);
        }
        const bool lacksValue =
            keyword == Keyword::Clouds ? entry.numbers.empty() : entry.words.size() <= traits(keyword).fewestNumbers;
        if (lacksValue && !m_isReported) m_sink.about(entry.words.back(), SectionCode::MissingValue);
        return entry;
    }

    void parseClouds(Entry& entry) {
        if (m_at == m_words.size()) return;
        entry.genus = genusNamed(ascii::lowered(upcoming()));
        take(entry);
        if (!entry.genus) {
            m_sink.about(entry.words.back(), SectionCode::UnknownGenus);
            m_isReported = true;
            return;
        }
        if (const auto oktas = oktasNamed(upcoming())) {
            entry.numbers.push_back(*oktas);
            take(entry);
        }
        takeNumbers(entry, 4);
    }

    void parseClimate(Entry& entry) {
        entry.climate = Climate::Typical;
        if (!atEntry() && !parseNumber(upcoming())) {
            entry.climate = climateNamed(upcoming());
            take(entry);
        }
        if (!entry.climate) {
            const Token& kind = entry.words.back();
            m_sink.add({SectionCode::UnknownClimate,
                        kind.span,
                        {m_sink.excerpt(kind.text, kind.span.file), fromUtf8(ascii::join(climateNames, ", "))}});
            return;
        }
        m_sink.add({SectionCode::GeneratedWeather, entry.span()});
        // The game's document lists this kind, but its reader never takes a keyword for one.
        if (entry.words.size() > 1 || keywordNamed(upcoming()) != Keyword::Precipitation) return;
        m_nextIsExplained = m_at + 1 == m_words.size() || keywordNamed(m_words[m_at + 1].text);
        if (m_nextIsExplained) m_sink.add({SectionCode::ClimateKindIsKeyword, m_words[m_at].span});
    }

    void takeNumbers(Entry& entry, std::size_t most) {
        while (entry.numbers.size() < most && m_at < m_words.size()) {
            const auto number = parseNumber(upcoming());
            if (!number) {
                // An include's parameter that was left out is how a value is left alone.
                const Token& word = m_words[m_at];
                m_isReported = (word.substituted && word.text == "none") || m_sink.aboutNumber(word);
                return;
            }
            entry.numbers.push_back(*number);
            take(entry);
        }
    }

    /// One complaint for the whole run, and none for what is left of an entry that already has one.
    void skipUnknownWords() {
        const Token& first = m_words[m_at++];
        if (!m_isReported) m_sink.about(first, SectionCode::UnknownWord);
        while (!atEntry()) ++m_at;
    }

    const Tokens& m_words;
    const DiagnosticSink& m_sink;
    std::size_t m_at = 0;
    bool m_isReported = false;
    bool m_nextIsExplained = false;
};

} // namespace

std::span<const KeywordTraits> keywords() {
    return keywordTable;
}

const KeywordTraits& traits(Keyword keyword) {
    return keywordTable.at(static_cast<std::size_t>(keyword));
}

std::optional<Keyword> keywordNamed(std::string_view word) {
    for (const KeywordTraits& each : keywordTable)
        if (ascii::sameWord(word, each.name)) return each.keyword;
    return ascii::sameWord(word, "clear") ? std::optional(Keyword::NoClouds) : std::nullopt;
}

Keyword keywordOf(Field field) {
    return std::ranges::find_if(keywordTable,
                                [=](const KeywordTraits& each) { return std::ranges::count(each.fields, field) > 0; })
        ->keyword;
}

Range rangeOfNewer(Keyword keyword, std::size_t index) {
    if (keyword == Keyword::Humidity) return {1, 100};
    if (keyword == Keyword::Wind && index > 0) return rangeOf(Field::WindSpeed);
    if (keyword == Keyword::SnowCover) return {0, index == 0 ? 100.F : 1.F};
    return {};
}

std::optional<float> oktasNamed(std::string_view word) {
    const auto index = indexOfWord(amountWords, word);
    return index ? std::optional(metar::amountCoverages.at(*index) * 8) : std::nullopt;
}

std::optional<PrecipitationKind> precipitationNamed(std::string_view word) {
    const auto index = indexOfWord(precipitationWords, ascii::sameWord(word, "automatic") ? "auto" : word);
    return index ? std::optional(static_cast<PrecipitationKind>(*index)) : std::nullopt;
}

CloudLayer Entry::layer() const {
    const auto numberOr = [&](std::size_t index, float absent) {
        return index < numbers.size() ? numbers[index] : absent;
    };
    const GenusTraits& typical = welkin::traits(*genus);
    const Metres base = numberOr(1, typical.base);
    return {*genus, numberOr(0, 0) / 8, base, numberOr(2, base + typical.depth), numberOr(3, 1)};
}

Entries parseEntries(const Tokens& words, const DiagnosticSink& sink) {
    return EntryParser(words, sink).parse();
}

} // namespace welkin::section
