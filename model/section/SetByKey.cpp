#include "model/section/SetByKey.h"

#include "model/base/diagnostics/KnownNames.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Numbers.h"
#include "model/section/Lexer.h"
#include "model/section/SectionReader.h"
#include "model/section/SectionWriter.h"
#include "model/section/WeatherEdit.h"

#include <ranges>

namespace welkin::section {
namespace {

/// The words that an entry takes where others take a number.
QString knownWordsAfter(const Token& keyword) {
    if (keyword.is("clouds")) return knownNames(genera, &GenusTraits::name);
    return keyword.is("precipitation") ? QStringLiteral("none, rain, snow, auto") : QString();
}

Result<Entries> soundEntries(const Tokens& words) {
    Diagnostics findings;
    Entries entries = parseEntries(words, DiagnosticSink(findings, nullptr));
    std::erase_if(findings, [](const Diagnostic& each) {
        return each.code == SectionCode::NewerEntry || each.code == SectionCode::GeneratedWeather;
    });
    if (findings.empty()) return entries;
    const Diagnostic& first = findings.front();
    if (first.code == SectionCode::MissingValue || first.code == SectionCode::UnknownWord ||
        first.code == SectionCode::UnknownGenus)
        return refuse(
            SectionCode::NotAnEntry,
            {excerptOf(ascii::join(words | std::views::transform(&Token::text), " ")), knownWordsAfter(words.front())});
    return refuse(first.code, first.arguments);
}

Outcome setEntries(SectionDocument& document, const Entries& entries) {
    const Entry& first = entries.front();
    if (isNewer(first.keyword)) {
        const std::string_view name = traits(first.keyword).name;
        if (entries.size() > 1) return refuse(EditCode::WrongValueCount, {fromUtf8(name)});
        for (std::size_t index = 0; index < first.numbers.size(); ++index)
            if (auto held = checkValue(name, first.numbers[index], rangeOfNewer(first.keyword, index)); !held)
                return held;
        return setEntry(document, first);
    }
    const Sky& present = document.contents().meant;
    const Result<Conditions> wanted = withEntries(present.conditions, entries);
    if (!wanted) return tl::make_unexpected(wanted.error());
    // A value that the game generates has to be written even where it equals Welkin's example.
    const auto isGenerated = [&](Field field) { return present.originOf(field).source == Source::Climate; };
    if (sameConditions(present.conditions, *wanted) && std::ranges::any_of(traits(first.keyword).fields, isGenerated))
        return setEntry(document, first);
    return setWeather(document, *wanted);
}

} // namespace

Tokens wordsOf(const std::string& text) {
    Tokens words;
    for (const std::string_view word : ascii::split(text, isSeparator)) words.push_back({std::string(word)});
    return words;
}

Result<std::vector<float>> typedNumbers(const QString& key, const std::string& text, std::size_t most) {
    const Tokens values = wordsOf(text);
    if (values.empty() || values.size() > most) return refuse(EditCode::WrongValueCount, {key});
    std::vector<float> numbers;
    for (const Token& value : values) {
        const auto number = parseNumber(value.text);
        if (!number) return refuse(SectionCode::NotANumber, {excerptOf(value.text)});
        numbers.push_back(*number);
    }
    return numbers;
}

Result<Entries> typedEntries(const QString& keyword, const std::string& text) {
    if (!keywordNamed(keyword.toStdString())) {
        const auto canBeSet = [](const KeywordTraits& each) { return each.keyword != Keyword::Transition; };
        return refuse(EditCode::UnknownKey,
                      {keyword, knownNames(keywords() | std::views::filter(canBeSet), &KeywordTraits::name)});
    }
    return soundEntries(wordsOf(keyword.toStdString() + ' ' + text));
}

Result<Conditions> withEntries(const Conditions& conditions, const Entries& entries) {
    Sky sky = skyOf(conditions);
    for (const Entry& entry : entries) {
        if (entry.keyword == Keyword::Transition || entry.keyword == Keyword::Metar || isNewer(entry.keyword))
            return refuse(EditCode::UnknownKey, {fromUtf8(entry.words[0].text)});
        if (entry.keyword == Keyword::Seed)
            if (auto held = checkValue("seed", entry.numbers[0], rangeOf(Field::Seed)); !held)
                return tl::make_unexpected(held.error());
        applyEntry(entry, sky);
    }
    return sky.conditions;
}

Result<Conditions> withTypedLayer(Conditions conditions, const QString& key, const std::string& text) {
    const QStringList path = key.toLower().split(u'.');
    const Tokens values = wordsOf(text);
    bool isNumber = false;
    const std::size_t index = path[1].toUInt(&isNumber);
    if (!isNumber || index >= conditions.clouds.size()) return refuse(SectionCode::NoSuchLayer, {path[1]});
    CloudLayer& layer = conditions.clouds[index];
    Tokens words{{"clouds"}};
    if (path.size() == 2 && values.size() == 1 && values[0].is("none")) {
        layer.coverage = 0;
        return conditions;
    }
    if (path.size() == 2) {
        words.insert(words.end(), values.begin(), values.end());
    } else {
        const QStringList parts{"genus", "cover", "base", "top", "density"};
        const qsizetype part = parts.indexOf(path[2]);
        if (part < 0 || path.size() > 3 || values.size() != 1)
            return refuse(EditCode::UnknownKey, {path.join(u'.'), parts.join(u", ")});
        words = wordsOf(ascii::join(layerWords(layer, 6), " "));
        words.at(part + 1) = values[0];
    }
    return soundEntries(words)
        .and_then([](const Entries& entries) { return withEntries({}, entries); })
        .map([&](const Conditions& alone) {
            layer = alone.clouds.front();
            return conditions;
        });
}

Outcome setByKey(SectionDocument& document, const QString& key, const QStringList& values) {
    const std::string text = values.join(u' ').toStdString();
    if (key.startsWith(u"clouds.", Qt::CaseInsensitive))
        return withTypedLayer(document.conditions(), key, text).and_then([&](const Conditions& wanted) {
            return setWeather(document, wanted);
        });
    if (keywordNamed(key.toStdString()) == Keyword::Metar) return setReport(document, text);
    return typedEntries(key, text).and_then([&](const Entries& entries) { return setEntries(document, entries); });
}

} // namespace welkin::section
