#include "model/section/SectionReader.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Numbers.h"
#include "model/weather/Air.h"
#include "model/weather/Climate.h"
#include "model/weather/metar/ReportWeather.h"

#include <cassert>

namespace welkin::section {
namespace {

Origin originIn(const Entry& entry, const Token& word) {
    return {word.substituted ? Source::IncludeArgument : Source::Entry, word.span, entry.words[0].span};
}

void checkRange(const Entry& entry, std::size_t index, Range range, const DiagnosticSink& sink) {
    if (index >= entry.numbers.size() || range.holds(entry.numbers[index])) return;
    const Token& word = entry.wordOfNumber(index);
    if (sameNumber(range.clamp(entry.numbers[index]), entry.numbers[index])) return;
    sink.add({SectionCode::OutOfRange,
              word.span,
              {fromUtf8(word.text), fromUtf8(numberText(range.low)), fromUtf8(numberText(range.high))},
              word.substituted ? Edit() : Edit{{word.span, numberText(range.clamp(entry.numbers[index]))}}});
}

void applyNumbers(const Entry& entry, std::span<const Field> fields, Sky& sky, const DiagnosticSink& sink) {
    for (std::size_t index = 0; index < entry.numbers.size(); ++index) {
        setValue(sky.conditions, fields[index], entry.numbers[index]);
        sky.originOf(fields[index]) = originIn(entry, entry.wordOfNumber(index));
        // Any direction is a direction.
        if (fields[index] != Field::WindDirection) checkRange(entry, index, rangeOf(fields[index]), sink);
    }
}

void applyPrecipitation(const Entry& entry, Sky& sky, const DiagnosticSink& sink) {
    Precipitation& precipitation = sky.conditions.precipitation;
    if (entry.kind) {
        precipitation.kind = *entry.kind;
        sky.originOf(Field::PrecipitationKind) = originIn(entry, entry.words[1]);
    }
    precipitation.intensity = precipitation.kind == PrecipitationKind::None ? 0 : 0.5F;
    sky.originOf(Field::PrecipitationIntensity) = originIn(entry, entry.words[0]);
    applyNumbers(entry, traits(entry.keyword).fields.subspan(1), sky, sink);
}

void applyClouds(const Entry& entry, Sky& sky, const DiagnosticSink& sink) {
    if (!entry.genus) return;
    const CloudLayer layer = entry.layer();
    const bool substituted = std::ranges::any_of(entry.words, &Token::substituted);
    sky.conditions.clouds.push_back(layer);
    sky.layerOrigins.push_back(
        {substituted ? Source::IncludeArgument : Source::Entry, entry.span(), entry.words[0].span});
    const std::array ranges{oktaRange, baseRange, topRange(baseRange.clamp(layer.base)), densityRange};
    for (std::size_t index = 0; index < ranges.size(); ++index) checkRange(entry, index, ranges.at(index), sink);
}

void keepOrigins(Sky& sky, const std::vector<std::size_t>& kept) {
    const std::vector<Origin> origins = std::exchange(sky.layerOrigins, {});
    for (const std::size_t index : kept) sky.layerOrigins.push_back(origins[index]);
}

void applyMetar(const Entry& entry, Sky& sky, const DiagnosticSink& sink) {
    if (entry.words.size() < 2) return;
    sink.aboutSpaces(entry.words[1]);
    const metar::Report report = metar::readReport(entry.words[1].text);
    if (!report.understood) return sink.about(entry.words[1], ReportCode::ReportNotUnderstood);
    const Origin origin{Source::Report, entry.words[1].span, entry.words[0].span};
    const std::vector<std::size_t> kept = metar::applyReport(report, sky.conditions);
    if (report.statesSky)
        sky.layerOrigins.assign(kept.size(), origin);
    else
        keepOrigins(sky, kept);
    for (const Field field : allFields)
        if (metar::sets(report, field)) sky.originOf(field) = origin;
}

void applyClimate(const Entry& entry, Sky& sky) {
    if (!entry.climate) return;
    const Origin origin{Source::Climate, entry.span(), entry.words[0].span};
    sky.conditions = exampleDay(*entry.climate, sky.conditions);
    sky.layerOrigins.assign(sky.conditions.clouds.size(), origin);
    for (const Field field : allFields)
        if (field != Field::Elevation && field != Field::Seed) sky.originOf(field) = origin;
}

/// The values that these entries give are worked out, so their origin is the entry and none of its numbers.
void applyNewerNumbers(const Entry& entry, Sky& sky, const DiagnosticSink& sink, Celsius air) {
    const std::vector<float>& numbers = entry.numbers;
    if (numbers.size() < traits(entry.keyword).fewestNumbers) return;
    for (std::size_t index = 0; index < numbers.size(); ++index)
        checkRange(entry, index, rangeOfNewer(entry.keyword, index), sink);
    Conditions& conditions = sky.conditions;
    const Origin origin = originIn(entry, entry.words[0]);
    switch (entry.keyword) {
    case Keyword::Wind:
        conditions.cloudWind = {numbers[0], metar::cloudWindSpeed(numbers[1])};
        sky.originOf(Field::WindDirection) = sky.originOf(Field::WindSpeed) = origin;
        break;
    case Keyword::TemperatureRange:
        conditions.dailyTemperatures = {std::min(numbers[0], numbers[1]), std::max(numbers[0], numbers[1])};
        conditions.temperature = conditions.dailyTemperatures->mean();
        sky.originOf(Field::Temperature) = origin;
        break;
    case Keyword::DewPoint: conditions.dewPoint = numbers[0]; break;
    case Keyword::Humidity:
        conditions.dewPoint =
            dewPointAt(conditions.temperature.value_or(air), rangeOfNewer(entry.keyword, 0).clamp(numbers[0]) / 100);
        break;
    case Keyword::SnowCover: conditions.hasLyingSnow = numbers[0] > 0; break;
    default: break; // The location only picks the station for a generated day.
    }
}

} // namespace

void applyEntry(const Entry& entry, Sky& sky, const DiagnosticSink& sink, Celsius air) {
    if (entry.keyword == Keyword::Climate) return applyClimate(entry, sky);
    if (isNewer(entry.keyword)) return applyNewerNumbers(entry, sky, sink, air);
    switch (entry.keyword) {
    case Keyword::Metar: return applyMetar(entry, sky, sink);
    case Keyword::Clouds: return applyClouds(entry, sky, sink);
    case Keyword::Precipitation: return applyPrecipitation(entry, sky, sink);
    case Keyword::Transition: return;
    case Keyword::NoClouds:
        sky.conditions.clouds.clear();
        sky.layerOrigins.clear();
        return;
    default: return applyNumbers(entry, traits(entry.keyword).fields, sky, sink);
    }
}

Entries readSection(const Tokens& words, Sky& sky, const DiagnosticSink& sink, Celsius air) {
    Entries entries = parseEntries(words, sink);
    // The simulator leaves a keyword alone when it is the very last word.
    for (const Entry& entry : entries)
        if (entry.first + 1 < words.size() || entry.keyword == Keyword::NoClouds || entry.keyword == Keyword::Climate)
            applyEntry(entry, sky, sink, air);
    const auto layers =
        std::ranges::count_if(sky.conditions.clouds, [](const CloudLayer& each) { return each.coverage > 0; });
    if (std::cmp_greater(layers, maxCloudLayers))
        sink.add({SectionCode::LayersCut, sky.layerOrigins.back().span, {QString::number(layers)}});
    assert(sky.layerOrigins.size() == sky.conditions.clouds.size());
    keepOrigins(sky, tidy(sky.conditions));
    return entries;
}

Conditions readOnto(const Conditions& before, const Tokens& words) {
    Sky sky = skyOf(before);
    readSection(words, sky);
    return sky.conditions;
}

Sky skyOf(Conditions conditions, Origin origin) {
    Sky sky{std::move(conditions)};
    sky.layerOrigins.assign(sky.conditions.clouds.size(), origin);
    return sky;
}

} // namespace welkin::section
