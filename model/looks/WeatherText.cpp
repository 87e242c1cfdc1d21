#include "model/looks/WeatherText.h"

#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/base/files/PlainText.h"
#include "model/base/text/Colours.h"
#include "model/base/text/Lines.h"
#include "model/looks/LookFile.h"
#include "model/section/SectionWriter.h"
#include "model/section/SkyString.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/Slips.h"

#include <cmath>

namespace welkin::looks {
namespace {

constexpr std::string_view hazeColourComment = "// hazeColor ";

/// What stands between each `weather` and its `endweather`. Nothing if there is no such pair.
std::optional<std::string> insideOfSections(std::string_view text, const section::Tokens& words) {
    std::optional<std::string> inside;
    const section::Token* opener = nullptr;
    for (const section::Token& word : words) {
        if (word.is("weather")) opener = &word;
        if (!opener || !word.is("endweather")) continue;
        if (!inside) inside.emplace();
        inside->append(text.substr(opener->span.end, word.span.begin - opener->span.end));
        opener = nullptr;
    }
    return inside;
}

Result<Conditions> weatherOfEntries(std::string_view entries) {
    return section::checkSkyText(entries).map([&] { return section::BareSection(entries).conditions(); });
}

Result<Conditions> weatherOfReport(std::string_view text) {
    // Most words of any text can be read as some group. A wind or a cloud layer cannot be there by chance.
    const metar::Report report = metar::repairReport(metar::withoutPasteMarks(text)).report;
    if (!report.windSpeed && !report.statesSky) return refuse(LookCode::NoWeatherInText);
    section::BareSection section("");
    return section.setReport(text).map([&] { return section.conditions(); });
}

std::uint32_t hazeColourIn(std::string_view text) {
    const std::size_t comment = text.find(hazeColourComment);
    if (comment == std::string_view::npos) return plainHaze;
    constexpr std::size_t length = std::string_view("#rrggbb").size();
    return parseColour(text.substr(comment + hazeColourComment.size(), length)).value_or(plainHaze);
}

} // namespace

std::string textOf(const Conditions& weather) {
    std::string text = section::sectionText(section::entriesBetween({}, weather), "\n");
    if (weather.hazeColour != plainHaze)
        text.append(" ").append(hazeColourComment).append(colourText(static_cast<std::int32_t>(weather.hazeColour)));
    return text + '\n';
}

Result<Conditions> weatherIn(std::string_view pasted) {
    constexpr std::size_t longestText = 1 << 16;
    if (pasted.size() > longestText) return refuse(LookCode::NoWeatherInText);
    const std::string text = withPlainSpaces(pasted.substr(lines::markLength(pasted)));
    const section::BareSection whole(text);
    const section::Tokens& words = whole.lastSection()->words;
    if (words.empty()) return refuse(LookCode::NoWeatherInText);
    if (words[0].text.starts_with('{'))
        return readFileText(QByteArray::fromStdString(text)).map([](const Moment& file) { return file.conditions; });
    if (const auto entries = insideOfSections(text, words)) {
        Result<Conditions> weather = weatherOfEntries(*entries);
        if (weather) weather->hazeColour = hazeColourIn(text);
        return weather;
    }
    // `METAR` opens a report as well as an entry, whose report is one word.
    const bool opensReport =
        words[0].is("metar") && words.size() > 2 && !words[1].quoted && !section::keywordNamed(words[2].text);
    return section::keywordNamed(words[0].text) && !opensReport ? weatherOfEntries(text) : weatherOfReport(text);
}

Conditions rounded(Conditions weather) {
    const auto toHundredths = [](float value) { return std::round(value * 100) / 100; };
    for (Metres* length : {&weather.visibility, &weather.haze, &weather.groundFog.visibility})
        *length = std::round(*length);
    for (float* value : {&weather.groundFog.thickness, &weather.fogNoise, &weather.precipitation.intensity,
                         &weather.cloudWind.direction, &weather.cloudWind.speed})
        *value = toHundredths(*value);
    if (weather.temperature) weather.temperature = toHundredths(*weather.temperature);
    for (CloudLayer& layer : weather.clouds)
        layer = {layer.genus, std::round(layer.coverage * 80) / 80, std::round(layer.base), std::round(layer.top),
                 toHundredths(layer.density)};
    tidy(weather);
    return weather;
}

} // namespace welkin::looks
