#include "model/section/WeatherEdit.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Numbers.h"
#include "model/section/Lexer.h"
#include "model/section/Placement.h"
#include "model/section/SectionWriter.h"
#include "model/section/WeatherPlan.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/ReportWeather.h"
#include "model/weather/metar/Slips.h"

#include <ranges>
#include <set>

namespace welkin::section {
namespace {

bool hasUnclosedSection(const DocumentContents& contents) {
    return std::ranges::count(contents.diagnostics, SceneryCode::UnclosedSection, &Diagnostic::code) > 0;
}

/// What an edit has to give, and to leave alone.
class Goal {
public:
    Goal(const SectionDocument& document, Conditions wanted)
        : m_document(document), m_meant(document.contents().meant.conditions),
          m_asGame(document.contents().asGame.conditions), m_start(document.contents().start),
          m_eventCount(document.eventCount()), m_unclosed(hasUnclosedSection(document.contents())) {
        want(std::move(wanted));
    }

    void want(Conditions wanted) {
        m_wanted = std::move(wanted);
        tidy(m_wanted);
    }

    /// The entry that `after` gets wrong, or that the game now reads otherwise than meant.
    std::optional<std::string_view> missedBy(const DocumentContents& after) const {
        const Conditions& meant = after.meant.conditions;
        const Conditions& asGame = after.asGame.conditions;
        for (const Field field : allFields)
            if (!sameValue(meant, m_wanted, field) ||
                (sameValue(m_meant, m_asGame, field) && !sameValue(meant, asGame, field)))
                return traits(keywordOf(field)).name;
        if (!sameClouds(meant, m_wanted) || (sameClouds(m_meant, m_asGame) && !sameClouds(meant, asGame)))
            return "clouds";
        if (after.start != m_start) return "time";
        if (m_document.eventCount() != m_eventCount) return "event";
        if (hasUnclosedSection(after) != m_unclosed) return "endweather";
        return std::nullopt;
    }

    bool operator()(const DocumentContents& after) const { return !missedBy(after); }

private:
    const SectionDocument& m_document;
    Conditions m_wanted;
    Conditions m_meant;
    Conditions m_asGame;
    Start m_start;
    std::size_t m_eventCount;
    bool m_unclosed;
};

/// Puts the report first in the last section or after its `climate`, or else in a section of its own.
Edit planReport(const SectionDocument& document, const std::string& word, const metar::Report& report,
                Approach approach) {
    const WordBlock* section = document.lastSection();
    const std::vector<std::string> entry{"metar " + word};
    const bool isOurs =
        section && document.canAppendTo(*section) &&
        std::ranges::all_of(section->words, [&](const Token& each) { return document.isPatchable(each); });
    if (approach == Approach::NewSection || !isOurs) return {appendEntries(document, entry, Approach::NewSection)};
    std::span<const Entry> entries = document.entriesOfLastSection();
    const auto climate =
        std::ranges::find_if(entries | std::views::reverse, [](const Entry& each) { return each.climate.has_value(); });
    const bool followsClimate = climate.base() != entries.begin();
    entries = {climate.base(), entries.end()};
    if (followsClimate ? entries.empty() : section->words.empty()) return {appendEntries(document, entry)};
    const Token& first = followsClimate ? entries.front().words[0] : section->words[0];

    Edit edit;
    bool placed = false;
    for (const Entry& old : entries) {
        if (old.keyword == Keyword::Metar && old.words.size() == 2 && old.words[0].span == first.span) {
            edit.push_back({old.words[1].span, word});
            placed = true;
        } else if (isReplacedBy(report, old.keyword)) {
            append(edit, removal(document.sources(), old.words));
        }
    }
    if (!placed) edit.push_back(insertionBefore(document.sources(), *section, first, entry));
    return edit;
}

Outcome writeWeather(SectionDocument& document, const Conditions& wanted) {
    if (auto held = checkLimits(document.contents().meant.conditions, wanted); !held) return held;
    Conditions target = wanted;
    std::erase_if(target.clouds, [](const CloudLayer& layer) { return layer.coverage <= 0; });
    Conditions tidied = target;
    tidy(tidied);
    target.cloudWind = tidied.cloudWind;

    const Goal goal(document, target);
    std::string_view missed = goal.missedBy(document.contents()).value_or("");
    if (missed.empty()) return {};
    for (const Approach approach : {Approach::InPlace, Approach::Override, Approach::NewSection}) {
        const auto reached = [&](const DocumentContents& after) {
            missed = goal.missedBy(after).value_or("");
            return missed.empty();
        };
        if (document.applyIf(planWeather(document, target, approach), reached)) return {};
    }
    return document.refusal(missed);
}

Outcome writeReset(SectionDocument& document, Field field) {
    const DocumentContents before = document.contents();
    const Origin origin = before.meant.originOf(field);
    Conditions wanted = before.meant.conditions;
    std::optional<float> fallback = valueOf(Conditions(), field);
    const Entry* entry = document.entryOf(origin);
    if (origin.source == Source::Entry && entry && document.isPatchable(*entry)) {
        Goal goal(document, wanted);
        const auto leavesTheRest = [&](const DocumentContents& after) {
            fallback = valueOf(after.meant.conditions, field);
            setValue(wanted, field, fallback);
            if (field == Field::Temperature) wanted.dailyTemperatures = after.meant.conditions.dailyTemperatures;
            goal.want(wanted);
            return goal(after);
        };
        if (document.applyIf(removal(document.sources(), entry->words), leavesTheRest)) return {};
    }
    if (field == Field::Temperature && !fallback && origin.source != Source::Default && origin.source != Source::Config)
        fallback = before.air();
    setValue(wanted, field, fallback);
    return writeWeather(document, wanted);
}

/// The entries of the weather that edits may remove. Those of the place are not among them.
Entries ownWeatherEntries(const SectionDocument& document) {
    constexpr std::array ofThePlace{Keyword::Elevation, Keyword::Seed, Keyword::Location, Keyword::SnowCover};
    Entries entries;
    std::ranges::copy_if(document.entries(), std::back_inserter(entries), [&](const Entry& entry) {
        return document.isPatchable(entry) && std::ranges::count(ofThePlace, entry.keyword) == 0;
    });
    return entries;
}

/// Whether an entry gives a value now, and can be rewritten to give that of `wanted`.
bool canBeReused(const Entry& entry, const Sky& sky, const Conditions& wanted) {
    if (entry.keyword == Keyword::Metar || isNewer(entry.keyword)) return false;
    if (entry.keyword == Keyword::Temperature && !wanted.temperature) return false;
    const auto comesFromIt = [&](const Origin& origin) { return origin.entry == entry.words[0].span; };
    return std::ranges::any_of(sky.origins, comesFromIt) || std::ranges::any_of(sky.layerOrigins, comesFromIt);
}

/// What was meant as a value of one of `entries`, but is not read as one: the `800m` of `visibility 800m`.
Tokens strayFiguresOf(const SectionDocument& document, const Entries& entries) {
    if (!document.lastSection()) return {};
    std::set<Span> lastWords;
    for (const Entry& entry : entries) lastWords.insert(entry.words.back().span);
    Tokens strays;
    bool followsEntry = false;
    for (const Token& word : document.lastSection()->words) {
        const bool isFigure = word.text.find_first_of("0123456789+-.") == 0;
        if (followsEntry && isFigure && document.isPatchable(word))
            strays.push_back(word);
        else
            followsEntry = lastWords.contains(word.span);
    }
    return strays;
}

/// Removes the entries that cannot be reused. The last `noclouds` stays, since it may cancel an include's layers.
Edit planClearing(const SectionDocument& document, const Conditions& wanted) {
    const Entries entries = ownWeatherEntries(document);
    const Entry* lastNoClouds = nullptr;
    for (const Entry& entry : entries)
        if (entry.keyword == Keyword::NoClouds) lastNoClouds = &entry;
    Tokens words = strayFiguresOf(document, entries);
    for (const Entry& entry : entries)
        if (&entry != lastNoClouds && !canBeReused(entry, document.contents().meant, wanted))
            words.insert(words.end(), entry.words.begin(), entry.words.end());
    std::ranges::sort(words, {}, &Token::span);
    return removal(document.sources(), words);
}

/// Removes each entry that only states a default, such as `groundfog 0`, unless it overrides an include.
void removeIdleEntries(SectionDocument& document) {
    const Goal unchanged(document, document.contents().meant.conditions);
    // From the last, so that a removal moves none of those that are still to be tried.
    const Entries entries = ownWeatherEntries(document);
    for (const Entry& entry : entries | std::views::reverse)
        if (entry.keyword != Keyword::Clouds && entryWords(entry.keyword, {}, document.conditions()).empty())
            document.applyIf(removal(document.sources(), entry.words), unchanged);
}

Outcome writeReplacement(SectionDocument& document, Conditions wanted) {
    // The rest of the scenery would count as its entries.
    if (hasUnclosedSection(document.contents())) return document.refusal("endweather");
    Transaction transaction(document);
    if (!document.applyIf(planClearing(document, wanted), [](const DocumentContents&) { return true; }))
        return document.refusal("weather");
    // One that an include gives can only be overridden.
    if (!wanted.temperature && document.conditions().temperature) wanted.temperature = document.contents().air();
    if (Outcome written = writeWeather(document, wanted); !written) return written;
    removeIdleEntries(document);
    if (const Words dewPoint = entryWords(Keyword::DewPoint, document.conditions(), wanted); !dewPoint.empty())
        document.apply({appendEntries(document, {ascii::join(dewPoint, " ")})});
    transaction.commit();
    return {};
}

/// With single spaces, and a question mark for what a file's encoding might not hold.
std::string asAscii(std::string_view report) {
    std::string plain = ascii::join(metar::splitGroups(report), " ");
    std::erase_if(plain, continuesCharacter);
    std::ranges::replace_if(
        plain, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    return plain;
}

Outcome placeReport(SectionDocument& document, const metar::RepairedReport& repaired) {
    Conditions wanted = document.contents().meant.conditions;
    metar::applyReport(repaired.report, wanted);
    const Goal goal(document, wanted);
    for (const Approach approach : {Approach::InPlace, Approach::NewSection}) {
        Transaction transaction(document);
        const Edit edit = planReport(document, inQuotes(ascii::join(metar::splitGroups(repaired.text), " ")),
                                     repaired.report, approach);
        // Entries then bring back what the report leaves open, and what `atmo` gave.
        if (!document.applyIf(edit, [](const DocumentContents&) { return true; }) || !writeWeather(document, wanted) ||
            !goal(document.contents()))
            continue;
        transaction.commit();
        return {};
    }
    return document.refusal("metar");
}

Outcome writeEntry(SectionDocument& document, const Entry& entry) {
    Goal goal(document, {});
    const auto reached = [&](const DocumentContents& after) {
        const auto isWanted = [&](const Entry& each) {
            return each.keyword == entry.keyword && each.climate == entry.climate &&
                   std::ranges::equal(each.numbers, entry.numbers, sameNumber);
        };
        goal.want(after.meant.conditions);
        return std::ranges::any_of(document.entriesOfLastSection(), isWanted) && goal(after);
    };
    return document.applyIf(planEntry(document, entry), reached) ? Outcome()
                                                                 : document.refusal(traits(entry.keyword).name);
}

} // namespace

Outcome checkLimits(const Conditions& present, const Conditions& wanted) {
    for (const Field field : allFields) {
        if (sameValue(present, wanted, field) || field == Field::WindDirection) continue;
        const std::string_view name = traits(keywordOf(field)).name;
        const auto value = valueOf(wanted, field);
        if (!value) return refuse(SectionCode::CannotUnset, {fromUtf8(name)});
        if (auto held = checkValue(name, *value, rangeOf(field)); !held) return held;
    }
    if (wanted.clouds.size() > maxCloudLayers) return refuse(SectionCode::FifthLayer);
    for (const CloudLayer& layer : wanted.clouds) {
        Outcome held = checkValue("oktas", layer.coverage * 8, oktaRange)
                           .and_then([&] { return checkValue("base", layer.base, baseRange); })
                           .and_then([&] { return checkValue("top", layer.top, topRange(layer.base)); })
                           .and_then([&] { return checkValue("density", layer.density, densityRange); });
        if (!held) return held;
    }
    return {};
}

bool isReplacedBy(const metar::Report& report, Keyword keyword) {
    if (keyword == Keyword::Clouds || keyword == Keyword::NoClouds) return report.statesSky;
    if (keyword == Keyword::Wind) return report.windSpeed.has_value();
    if (keyword == Keyword::TemperatureRange) return report.temperature.has_value();
    return keyword == Keyword::Metar ||
           std::ranges::any_of(traits(keyword).fields, [&](Field field) { return metar::sets(report, field); });
}

Outcome setWeather(SectionDocument& document, const Conditions& wanted) {
    return document.editWeather([&] { return writeWeather(document, wanted); });
}

Outcome replaceWeather(SectionDocument& document, const Conditions& wanted) {
    return document.editWeather([&] { return writeReplacement(document, wanted); });
}

Outcome resetField(SectionDocument& document, Field field) {
    return document.editWeather([&] { return writeReset(document, field); });
}

Outcome setEntry(SectionDocument& document, const Entry& entry) {
    return document.editWeather([&] { return writeEntry(document, entry); });
}

Result<PastedReport> pastedReport(std::string_view report) {
    const std::string pasted = metar::withoutPasteMarks(report);
    const metar::RepairedReport asPasted = metar::repairReport(pasted);
    Diagnostics changes;
    for (const metar::Repair& repair : asPasted.repairs) {
        const QString groups = excerptOf(pasted.substr(repair.begin, repair.end - repair.begin));
        if (repair.cause == ReportCode::SeveralReports) return refuse(repair.cause, {groups});
        if (!repair.replacement) continue;
        if (repair.replacement->empty())
            changes.push_back({ReportCode::GroupLeftOut, {}, {groups}});
        else
            changes.push_back({ReportCode::MisspeltGroup, {}, {groups, fromUtf8(*repair.replacement)}});
    }
    metar::RepairedReport repaired = metar::repairReport(asAscii(asPasted.text));
    if (!repaired.report.understood) return refuse(ReportCode::ReportNotUnderstood, {excerptOf(report)});
    return PastedReport{std::move(repaired), std::move(changes)};
}

Outcome setReport(SectionDocument& document, std::string_view report) {
    return pastedReport(report).and_then([&](const PastedReport& pasted) {
        return document.editWeather([&] { return placeReport(document, pasted.repaired); }).map([&] {
            for (const Diagnostic& each : pasted.remarks) document.remark(each);
        });
    });
}

} // namespace welkin::section
