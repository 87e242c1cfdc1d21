#include "model/section/SectionWriter.h"

#include "model/base/text/Numbers.h"
#include "model/weather/Climate.h"

namespace welkin::section {
namespace {

std::string amountWord(Fraction coverage) {
    for (const std::string_view word : amountWords)
        if (sameNumber(*oktasNamed(word), coverage * 8)) return std::string(word);
    return numberText(coverage * 8);
}

} // namespace

std::string wordFor(const Conditions& conditions, Field field) {
    if (field == Field::PrecipitationKind)
        return std::string(precipitationWords.at(static_cast<std::size_t>(conditions.precipitation.kind)));
    return field == Field::Seed ? std::to_string(conditions.seed) : numberText(*valueOf(conditions, field));
}

Words layerWords(const CloudLayer& layer, std::size_t leastWords) {
    const GenusTraits& typical = welkin::traits(layer.genus);
    Words words{"clouds",
                std::string(typical.name),
                amountWord(layer.coverage),
                numberText(layer.base),
                numberText(layer.top),
                numberText(layer.density)};
    const std::size_t needed = !sameNumber(layer.density, 1)                        ? 6
                               : !sameNumber(layer.top, layer.base + typical.depth) ? 5
                               : !sameNumber(layer.base, typical.base)              ? 4
                                                                                    : 3;
    words.resize(std::max(needed, leastWords));
    return words;
}

Words entryWords(Keyword keyword, const Conditions& from, const Conditions& to) {
    // Most reports have a dew point, but all that it decides is what `auto` lets fall.
    const bool dewPointCounts = to.dewPoint && to.precipitation.kind == PrecipitationKind::Auto;
    if (keyword == Keyword::DewPoint && dewPointCounts && to.dewPoint != from.dewPoint)
        return {"dewpoint", numberText(*to.dewPoint)};
    if (const auto& day = to.dailyTemperatures; day && keyword == Keyword::Temperature) {
        if (day == from.dailyTemperatures) return {};
        return {"temperaturerange", numberText(day->lowest), numberText(day->highest)};
    }
    std::span<const Field> fields = traits(keyword).fields;
    while (!fields.empty() && (sameValue(from, to, fields.back()) || !valueOf(to, fields.back())))
        fields = fields.first(fields.size() - 1);
    if (fields.empty()) return {};
    // A kind alone would reset the intensity.
    if (keyword == Keyword::Precipitation)
        fields = traits(keyword).fields.first(to.precipitation.kind == PrecipitationKind::None ? 1 : 2);
    Words words{std::string(traits(keyword).name)};
    for (const Field field : fields) words.push_back(wordFor(to, field));
    return words;
}

std::vector<std::string> entriesBetween(const Conditions& from, const Conditions& to) {
    std::vector<std::string> entries;
    if (to.climate && to.climate != from.climate) {
        // The seed picks the day, so it goes first.
        if (to.seed != from.seed) entries.push_back("seed " + wordFor(to, Field::Seed));
        entries.push_back("climate " + std::string(nameOf(*to.climate)));
        Conditions generated = exampleDay(*to.climate, from);
        generated.seed = to.seed;
        std::ranges::move(entriesBetween(generated, to), std::back_inserter(entries));
        return entries;
    }
    for (const KeywordTraits& each : keywords()) {
        if (each.keyword == Keyword::Clouds && !sameClouds(from, to)) {
            if (!from.clouds.empty()) entries.emplace_back("noclouds");
            for (const CloudLayer& layer : to.clouds) entries.push_back(ascii::join(layerWords(layer), " "));
        } else if (const Words words = entryWords(each.keyword, from, to); !words.empty()) {
            entries.push_back(ascii::join(words, " "));
        }
    }
    return entries;
}

std::string sectionText(const std::vector<std::string>& entries, std::string_view lineBreak) {
    std::string text = "weather";
    for (const std::string& entry : entries) text.append(lineBreak).append("  ").append(entry);
    return text.append(lineBreak).append("endweather");
}

} // namespace welkin::section
