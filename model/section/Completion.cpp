#include "model/section/Completion.h"

#include "model/section/Entry.h"
#include "model/section/Lexer.h"
#include "model/weather/Climate.h"

namespace welkin::section {
namespace {

constexpr std::array<std::string_view, 11> blockWords{
    "weather", "atmo", "endatmo", "time", "endtime", "config", "endconfig", "include", "event", "endevent", "node"};
constexpr std::array<std::string_view, 8> settingWords{"movelight",
                                                       "scenario.time.override",
                                                       "scenario.time.offset",
                                                       "scenario.time.current",
                                                       "scenario.weather.temperature",
                                                       "updatevalues",
                                                       "__simulation.metar",
                                                       "__simulation.weather"};

bool isAmong(std::span<const std::string_view> words, std::string_view word) {
    return std::ranges::any_of(words, [=](std::string_view each) { return ascii::sameWord(each, word); });
}

} // namespace

std::vector<std::string_view> wordsAfter(std::string_view before, bool inSection) {
    std::string last;
    std::string secondLast;
    // A mark at the end tells whether the text stops inside a comment or a quote.
    const std::string marked = std::string(before) + " \x01";
    Lexer lexer(marked);
    while (lexer.next() && lexer.word() != "\x01") {
        secondLast = last;
        last = ascii::lowered(lexer.word());
    }
    if (lexer.word() != "\x01" || lexer.unclosed()) return {};

    std::vector<std::string_view> words;
    if (!inSection) {
        words.assign(blockWords.begin(), blockWords.end());
        words.insert(words.end(), settingWords.begin(), settingWords.end());
    } else if (last == "clouds") {
        for (const GenusTraits& genus : genera) words.push_back(genus.name);
    } else if (secondLast == "clouds") {
        words.assign(amountWords.begin(), amountWords.end());
    } else if (last == "precipitation") {
        words.assign(precipitationWords.begin(), precipitationWords.end());
    } else if (last == "climate") {
        words.assign(climateNames.begin(), climateNames.end());
    } else if (last != "metar") {
        for (const KeywordTraits& keyword : keywords())
            if (keyword.keyword != Keyword::Transition) words.push_back(keyword.name);
        words.emplace_back("endweather");
    }
    std::ranges::sort(words);
    return words;
}

WordRole roleOf(std::string_view word) {
    const std::size_t digit = word.find_first_not_of("+-.");
    if (digit != std::string_view::npos && ascii::isDigit(word[digit])) return WordRole::Number;
    if (isAmong(blockWords, word) || ascii::sameWord(word.substr(0, 3), "end")) return WordRole::Block;
    if (keywordNamed(word) || isAmong(settingWords, word)) return WordRole::Entry;
    return oktasNamed(word) || precipitationNamed(word) || climateNamed(word) || genusNamed(ascii::lowered(word))
               ? WordRole::Value
               : WordRole::Plain;
}

} // namespace welkin::section
