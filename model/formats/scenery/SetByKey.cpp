#include "model/formats/scenery/SetByKey.h"

#include "model/checks/codes/EditCodes.h"
#include "model/checks/codes/EventCodes.h"
#include "model/checks/codes/SectionCodes.h"
#include "model/formats/scenery/Lexer.h"
#include "model/formats/scenery/SectionReader.h"
#include "model/formats/scenery/SectionWriter.h"
#include "model/formats/scenery/SettingsEdit.h"
#include "model/formats/scenery/WeatherEdit.h"
#include "model/text/Numbers.h"

#include <ranges>

namespace welkin::scenery {
namespace {

Tokens wordsOf(const std::string& text) {
    Tokens words;
    for (const std::string_view word : ascii::split(text, isSeparator)) words.push_back({std::string(word)});
    return words;
}

/// Lays entries over `conditions` without tidying, so that a value past its limit is refused, not held.
Result<Conditions> withEntries(const Conditions& conditions, const Tokens& words) {
    Diagnostics findings;
    const Complaints complaints(findings, nullptr);
    const Entries entries = parseEntries(words, complaints);
    if (!findings.empty()) {
        const Diagnostic& first = findings.front();
        if (first.code == SectionCode::DecimalComma || first.code == SectionCode::NotANumber)
            return refuse(first.code, first.arguments);
        return refuse(SectionCode::NotAnEntry,
                      {excerptOf(ascii::join(words | std::views::transform(&Token::text), " "))});
    }
    Sky sky = skyOf(conditions);
    for (const Entry& entry : entries) {
        if (entry.keyword == Keyword::Transition || entry.keyword == Keyword::Metar)
            return refuse(EditCode::UnknownKey, {fromUtf8(entry.words[0].text)});
        if (entry.keyword == Keyword::Seed)
            if (auto held = checkValue("seed", entry.numbers[0], rangeOf(Field::Seed)); !held)
                return tl::make_unexpected(held.error());
        applyEntry(entry, sky);
    }
    return sky.conditions;
}

/// `clouds.1 cu sct 900` replaces a layer, `clouds.1.base 700` a part of it, and `clouds.1 none` removes it.
Outcome setLayer(Scenery& scenery, const QStringList& path, const Tokens& values) {
    Conditions wanted = scenery.project().meant.conditions;
    bool isNumber = false;
    const std::size_t index = path[1].toUInt(&isNumber);
    if (!isNumber || index >= wanted.clouds.size()) return refuse(SectionCode::NoSuchLayer, {path[1]});
    CloudLayer& layer = wanted.clouds[index];
    Tokens words{{"clouds"}};
    if (path.size() == 2 && values.size() == 1 && values[0].is("none")) {
        layer.coverage = 0;
        return setWeather(scenery, wanted);
    }
    if (path.size() == 2) {
        words.insert(words.end(), values.begin(), values.end());
    } else {
        const qsizetype part = QStringList{"genus", "cover", "base", "top", "density"}.indexOf(path[2]);
        if (part < 0 || path.size() > 3 || values.size() != 1) return refuse(EditCode::UnknownKey, {path.join(u'.')});
        words = wordsOf(ascii::join(layerWords(layer, 6), " "));
        words.at(part + 1) = values[0];
    }
    return withEntries({}, words).and_then([&](const Conditions& alone) {
        layer = alone.clouds.front();
        return setWeather(scenery, wanted);
    });
}

Result<std::vector<float>> numbersOf(const QString& key, const Tokens& values, std::size_t most) {
    if (values.empty() || values.size() > most) return refuse(EditCode::WrongValueCount, {key});
    std::vector<float> numbers;
    for (const Token& value : values) {
        const auto number = parseNumber(value.text);
        if (!number) return refuse(SectionCode::NotANumber, {excerptOf(value.text)});
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Outcome> setSetting(Scenery& scenery, const QString& key, const std::string& text) {
    Atmo atmo = scenery.project().atmo.value_or(Atmo());
    if (key == u"time") {
        const auto time = parseClock(text);
        return time ? setStart(scenery, time, std::nullopt) : refuse(EventCode::BadTime, {excerptOf(text)});
    }
    if (key != u"movelight" && key != u"overcast" && key != u"fogrange") return std::nullopt;
    return numbersOf(key, wordsOf(text), key == u"fogrange" ? 2 : 1).and_then([&](const std::vector<float>& numbers) {
        if (key == u"movelight")
            return setStart(scenery, std::nullopt, static_cast<int>(std::clamp(numbers[0], -1.F, 367.F)));
        if (key == u"overcast")
            atmo.overcast = numbers[0];
        else
            atmo.fogRange = {numbers.front(), numbers.back()};
        return setAtmo(scenery, atmo);
    });
}

} // namespace

Outcome setByKey(Scenery& scenery, const QString& key, const QStringList& values) {
    const QStringList path = key.toLower().split(u'.');
    const std::string text = values.join(u' ').toStdString();
    if (path.size() > 1 && path[0] == u"clouds") return setLayer(scenery, path, wordsOf(text));
    if (auto done = scenery.isBare() ? std::nullopt : setSetting(scenery, key.toLower(), text)) return *done;

    const auto keyword = keywordNamed(key.toStdString());
    if (!keyword) return refuse(EditCode::UnknownKey, {key});
    if (keyword == Keyword::Metar) return setReport(scenery, text);
    return withEntries(scenery.project().meant.conditions, wordsOf(key.toStdString() + ' ' + text))
        .and_then([&](const Conditions& wanted) { return setWeather(scenery, wanted); });
}

} // namespace welkin::scenery
