#include "model/section/WeatherPlan.h"

#include "model/base/text/Numbers.h"
#include "model/section/Placement.h"
#include "model/section/SectionWriter.h"

#include <ranges>

namespace welkin::section {
namespace {

std::optional<float> amountOrNumber(std::string_view word) {
    const auto oktas = oktasNamed(word);
    return oktas ? oktas : parseNumber(word);
}

/// `wanted` as the author of `old` would write it: `old` itself if that means the same.
std::string inStyleOf(const Token& old, const std::string& wanted) {
    if (const auto genus = genusNamed(wanted)) {
        const std::string name = ascii::lowered(old.text);
        const Genus was = genusNamed(name).value_or(*genus);
        if (was == *genus) return old.text;
        return name == welkin::traits(was).abbreviation ? std::string(welkin::traits(*genus).abbreviation) : wanted;
    }
    if (const auto number = amountOrNumber(wanted)) {
        const auto was = amountOrNumber(old.text);
        if (was && sameNumber(*was, *number)) return old.text;
        return oktasNamed(wanted) && parseNumber(old.text) ? numberText(*number) : wanted;
    }
    return precipitationNamed(wanted) && precipitationNamed(old.text) == precipitationNamed(wanted) ? old.text : wanted;
}

Edit rewriting(const Entry& entry, const Words& words) {
    Edit edit;
    for (std::size_t index = 1; index < words.size(); ++index) {
        if (index >= entry.words.size()) {
            edit.push_back({entry.words.back().span.back(), ' ' + words[index]});
        } else if (std::string word = inStyleOf(entry.words[index], words[index]); word != entry.words[index].text) {
            edit.push_back({entry.words[index].span, std::move(word)});
        }
    }
    return edit;
}

bool hasEntry(std::span<const Entry> entries, Keyword keyword) {
    return std::ranges::count(entries, keyword, &Entry::keyword) > 0;
}

/// Whether an entry can undo what an earlier one of another keyword has set.
bool overrides(Keyword later, Keyword earlier) {
    if (earlier == Keyword::Location || earlier == Keyword::Climate) return false;
    if (later == Keyword::Climate || later == Keyword::Metar) return true;
    if (earlier == Keyword::Wind) return later == Keyword::CloudWind;
    if (earlier == Keyword::TemperatureRange) return later == Keyword::Temperature;
    return (earlier == Keyword::DewPoint && later == Keyword::Humidity) ||
           (earlier == Keyword::Humidity && later == Keyword::DewPoint);
}

class WeatherPlanner {
public:
    WeatherPlanner(const SectionDocument& document, const Conditions& wanted, Approach approach)
        : m_document(document), m_sky(document.contents().meant), m_wanted(wanted), m_approach(approach) {}

    Edit plan() {
        for (const KeywordTraits& each : keywords()) {
            if (each.keyword == Keyword::Clouds)
                planClouds();
            else if (!isNewer(each.keyword))
                planValues(each);
        }
        if (!m_appended.empty()) m_edit.push_back(appendEntries(m_document, m_appended, m_approach));
        return m_edit;
    }

private:
    /// The entry behind `origin`, if all of it may be patched.
    const Entry* ownEntry(const Origin& origin) const {
        const Entry* entry = m_document.entryOf(origin);
        return entry && m_document.isPatchable(*entry) ? entry : nullptr;
    }

    void rewrite(const Entry& entry, const Words& words) { append(m_edit, rewriting(entry, words)); }

    bool hasLiteral(Field field) const {
        const Origin& origin = m_sky.originOf(field);
        return origin.source == Source::Entry && origin.span != origin.entry &&
               m_document.sources()[origin.span.file].editable;
    }

    bool patchLiterals(const KeywordTraits& keyword) {
        std::vector<Field> changed;
        std::ranges::copy_if(keyword.fields, std::back_inserter(changed),
                             [&](Field field) { return !sameValue(m_sky.conditions, m_wanted, field); });
        // Without its own number, the intensity follows the kind.
        if (changed.front() == Field::PrecipitationKind && !hasLiteral(Field::PrecipitationIntensity)) return false;
        if (!std::ranges::all_of(changed, [&](Field field) { return hasLiteral(field); })) return false;
        for (const Field field : changed) m_edit.push_back({m_sky.originOf(field).span, wordFor(m_wanted, field)});
        return true;
    }

    void planValues(const KeywordTraits& keyword) {
        Words words = entryWords(keyword.keyword, m_sky.conditions, m_wanted);
        if (words.empty()) return;
        if (m_approach == Approach::InPlace && words[0] == keyword.name) {
            if (patchLiterals(keyword)) return;
            // A value that `wind` or `temperaturerange` gives is overridden, since they say more than that value.
            const Entry* entry = ownEntry(m_sky.originOf(keyword.fields[0]));
            if (entry && entry->keyword == keyword.keyword) {
                // `precipitation snow` already says 0.5.
                if (keyword.keyword == Keyword::Precipitation && entry->words.size() == 2 && words.back() == "0.5")
                    words.pop_back();
                return rewrite(*entry, words);
            }
        }
        m_appended.push_back(ascii::join(words, " "));
    }

    /// For each present layer, what it is to become; then the layers that are new.
    std::vector<std::optional<CloudLayer>> fates() const {
        const std::vector<CloudLayer>& present = m_sky.conditions.clouds;
        std::vector<std::optional<CloudLayer>> result(present.size());
        std::vector<CloudLayer> unmatched;
        for (const CloudLayer& layer : m_wanted.clouds) {
            std::size_t index = 0;
            while (index < present.size() && (result[index] || !sameLayer(present[index], layer))) ++index;
            if (index < present.size())
                result[index] = layer;
            else
                unmatched.push_back(layer);
        }
        for (const CloudLayer& layer : unmatched) {
            const auto vacant = std::ranges::find_if(result, [](const auto& fate) { return !fate; });
            if (vacant == result.end())
                result.emplace_back(layer);
            else
                *vacant = layer;
        }
        return result;
    }

    bool isInLastSection(const Entry* entry) const {
        const std::span<const Entry> last = m_document.entriesOfLastSection();
        return entry && !last.empty() && entry >= last.data();
    }

    void planClouds() {
        if (sameClouds(m_sky.conditions, m_wanted)) return;
        if (m_approach != Approach::InPlace) return restateAllClouds();
        const std::vector<CloudLayer>& present = m_sky.conditions.clouds;
        const std::vector<std::optional<CloudLayer>> becomes = fates();
        const auto changes = [&](std::size_t index) {
            return !becomes[index] || !sameLayer(present[index], *becomes[index]);
        };

        // A layer that is not ours to patch is cancelled by `noclouds`, and with it every layer before that word.
        bool restates = false;
        for (std::size_t index = 0; index < present.size(); ++index)
            restates |= changes(index) && !ownEntry(m_sky.layerOrigins[index]);
        std::vector<std::string> restated{"noclouds"};
        const Entry* firstKept = nullptr;
        for (std::size_t index = 0; index < present.size(); ++index) {
            const Entry* entry = ownEntry(m_sky.layerOrigins[index]);
            if (restates && !isInLastSection(entry)) {
                if (becomes[index]) restated.push_back(ascii::join(layerWords(*becomes[index]), " "));
                continue;
            }
            if (entry && (!firstKept || entry < firstKept)) firstKept = entry;
            if (!becomes[index])
                append(m_edit, removal(m_document.sources(), entry->words));
            else if (changes(index))
                rewrite(*entry, layerWords(*becomes[index], entry->words.size()));
        }
        if (restates && firstKept)
            m_edit.push_back(
                insertionBefore(m_document.sources(), *m_document.lastSection(), firstKept->words[0], restated));
        else if (restates)
            std::ranges::copy(restated, std::back_inserter(m_appended));
        for (std::size_t index = present.size(); index < becomes.size(); ++index)
            m_appended.push_back(ascii::join(layerWords(*becomes[index]), " "));
    }

    void restateAllClouds() {
        for (const Origin& origin : m_sky.layerOrigins)
            if (const Entry* entry = ownEntry(origin); m_approach == Approach::Override && isInLastSection(entry))
                append(m_edit, removal(m_document.sources(), entry->words));
        m_appended.emplace_back("noclouds");
        for (const CloudLayer& layer : m_wanted.clouds) m_appended.push_back(ascii::join(layerWords(layer), " "));
    }

    const SectionDocument& m_document;
    const Sky& m_sky;
    const Conditions& m_wanted;
    Approach m_approach;
    Edit m_edit;
    std::vector<std::string> m_appended;
};

} // namespace

Edit planWeather(const SectionDocument& document, const Conditions& wanted, Approach approach) {
    if (document.contents().sectionCount > 0) return WeatherPlanner(document, wanted, approach).plan();
    Conditions sorted = wanted;
    tidy(sorted);
    return {appendEntries(document, entriesBetween(Conditions(), sorted), approach)};
}

Edit planEntry(const SectionDocument& document, const Entry& wanted) {
    std::vector<std::string> words(wanted.words.size());
    std::ranges::transform(wanted.words, words.begin(), &Token::text);
    const std::string text = ascii::join(words, " ");
    if (document.contents().sectionCount == 0) {
        std::vector<std::string> entries;
        if (wanted.keyword != Keyword::Climate)
            entries = entriesBetween(Conditions(), document.contents().meant.conditions);
        entries.push_back(text);
        return {appendEntries(document, entries)};
    }
    for (const Entry& old : document.entriesOfLastSection() | std::views::reverse) {
        if (!document.isPatchable(old)) break;
        if (old.keyword == wanted.keyword) {
            Edit edit = rewriting(old, words);
            if (old.words.size() > words.size())
                append(edit, removal(document.sources(), std::span(old.words).subspan(words.size())));
            return edit;
        }
        if (old.keyword == Keyword::Climate && wanted.keyword == Keyword::Location &&
            !hasEntry(document.entriesOfLastSection(), Keyword::Location))
            return {insertionBefore(document.sources(), *document.lastSection(), old.words[0], {text})};
        if (overrides(old.keyword, wanted.keyword)) break;
    }
    return {appendEntries(document, {text})};
}

Patch appendEntries(const SectionDocument& document, const std::vector<std::string>& entries, Approach approach) {
    const WordBlock* last = document.lastSection();
    if (last && approach != Approach::NewSection && document.canAppendTo(*last))
        return insertionAtEnd(document.sources(), *last, entries);
    return document.newSection(entries);
}

} // namespace welkin::section
