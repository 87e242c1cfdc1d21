#include "model/maszyna/keys/KeyText.h"

#include "model/base/text/Numbers.h"
#include "model/maszyna/events/CellText.h"
#include "model/section/SectionReader.h"
#include "model/section/WeatherEdit.h"
#include "model/weather/metar/GroupForm.h"

namespace welkin::scenery {
namespace {

bool isAboutClouds(Keyword keyword) {
    return keyword == Keyword::Clouds || keyword == Keyword::NoClouds;
}

/// `conditions` with a value that is not the one of `other`.
void makeUnlike(Conditions& conditions, const Conditions& other, Field field) {
    setValue(conditions, field, valueOf(other, field) == 1 ? 0.F : 1.F);
}

} // namespace

KeyText::KeyText(const std::optional<std::string>& text, const Conditions& before) {
    if (!text) return;
    const CellReading cell = readCell(*text, before, ReadingMode::Meant);
    if (!cell.target) return;
    const Tokens words = cellWordsOf(cell.repaired);
    const Entries entries = parseEntries(words);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        // A keyword without its value does nothing as the last word, and might once another follows.
        if (entry.first + 1 == words.size() && entry.keyword != Keyword::NoClouds && !entry.climate) break;
        Part part{entry.keyword, {}, entry.genus && isTrace(entry.layer())};
        const std::size_t end = index + 1 < entries.size() ? entries[index + 1].first : words.size();
        for (std::size_t word = entry.first; word < end; ++word) part.words.push_back(words[word].text);
        if (entry.keyword == Keyword::Metar) part.words[1] = ascii::join(metar::splitGroups(part.words[1]), "_");
        m_parts.push_back(std::move(part));
    }
}

std::optional<std::string> KeyText::text() const {
    if (m_parts.empty()) return std::nullopt;
    if (m_parts.size() == 1 && m_parts[0].keyword == Keyword::Metar) return m_parts[0].words[1];
    Words entries;
    for (const Part& part : m_parts) entries.push_back(ascii::join(part.words, ","));
    return ascii::join(entries, ",");
}

Sky KeyText::readSky(const Conditions& before) const {
    Tokens words;
    for (const Part& part : m_parts)
        for (const std::string& word : part.words) words.push_back({word});
    Sky sky = skyOf(before);
    readSection(words, sky);
    sky.conditions.elevation = before.elevation;
    return sky;
}

Conditions KeyText::read(const Conditions& before) const {
    return readSky(before).conditions;
}

bool KeyText::has(Keyword keyword) const {
    return std::ranges::count(m_parts, keyword, &Part::keyword) > 0;
}

void KeyText::restate(const Conditions& before, const KeyGoal& goal) {
    const Sky present = readSky(before);
    const auto isAmiss = [&](Field field) {
        const bool lacksIt =
            present.originOf(field).source == Source::Default && std::ranges::count(goal.stated, field) > 0;
        return lacksIt || !sameValue(present.conditions, goal.weather, field);
    };
    for (const KeywordTraits& each : keywords())
        if (each.keyword != Keyword::Elevation && std::ranges::any_of(each.fields, isAmiss))
            restateValues(each, before, goal);

    const bool lacksClouds = goal.statesClouds && !has(Keyword::NoClouds) && !has(Keyword::Metar);
    if (!lacksClouds && sameClouds(present.conditions, goal.weather)) return;
    removeClouds();
    if (goal.statesClouds || !sameClouds(read(before), goal.weather)) stateClouds(goal.weather.clouds);
}

void KeyText::restateValues(const KeywordTraits& keyword, const Conditions& before, const KeyGoal& goal) {
    remove(keyword.keyword);
    Conditions without = read(before);
    for (const Field field : goal.stated) makeUnlike(without, goal.weather, field);
    Words words = entryWords(keyword.keyword, without, goal.weather);
    if (!words.empty()) m_parts.insert(placeFor(keyword.keyword), {keyword.keyword, std::move(words)});
}

void KeyText::setReport(std::string_view text, const metar::Report& report) {
    std::erase_if(m_parts, [&](const Part& part) {
        return part.keyword == Keyword::Climate || isReplacedBy(report, part.keyword);
    });
    // The game reads no further either, and a remark might hold a word that opens an entry.
    std::vector<std::string_view> groups = metar::splitGroups(text);
    groups.erase(std::ranges::find_if(
                     groups, [](std::string_view each) { return metar::endsObservation(ascii::uppered(each)); }),
                 groups.end());
    m_parts.insert(m_parts.begin(), {Keyword::Metar, {"metar", ascii::join(groups, "_")}});
}

void KeyText::setTransition(Seconds length) {
    const std::string figure = numberText(static_cast<float>(length.count()));
    for (Part& part : m_parts)
        if (part.keyword == Keyword::Transition) part.words = {part.words[0], figure};
}

void KeyText::remove(Keyword keyword) {
    std::erase_if(m_parts, [=](const Part& part) { return part.keyword == keyword; });
}

void KeyText::removeClouds() {
    std::erase_if(m_parts, [](const Part& part) { return isAboutClouds(part.keyword); });
}

void KeyText::removeTraces() {
    std::erase_if(m_parts, [](const Part& part) { return part.isTrace; });
}

void KeyText::setLayers(const Conditions& before, const Layers& layers) {
    removeTraces();
    for (const CloudLayer& layer : layers)
        if (isTrace(layer)) m_parts.insert(placeFor(Keyword::Clouds), {Keyword::Clouds, layerWords(layer), true});
    const bool replacesClouds = has(Keyword::NoClouds) || has(Keyword::Metar);
    if (replacesClouds && std::ranges::equal(read(before).clouds, layers, sameLayer)) return;
    removeClouds();
    stateClouds(layers);
}

void KeyText::stateClouds(const Layers& layers) {
    m_parts.insert(placeFor(Keyword::Clouds), {Keyword::NoClouds, {"noclouds"}});
    for (const CloudLayer& layer : layers)
        m_parts.insert(placeFor(Keyword::Clouds), {Keyword::Clouds, layerWords(layer), isTrace(layer)});
}

std::vector<KeyText::Part>::iterator KeyText::placeFor(Keyword keyword) {
    const auto comesBefore = [=](const Part& part) {
        return part.keyword <= keyword || isNewer(part.keyword) ||
               (isAboutClouds(part.keyword) && isAboutClouds(keyword));
    };
    return std::find_if(m_parts.rbegin(), m_parts.rend(), comesBefore).base();
}

} // namespace welkin::scenery
