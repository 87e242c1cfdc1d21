#pragma once

#include "model/base/text/Ascii.h"

#include <cstdint>
#include <optional>

/// The forms that the METAR code and its national variants allow. All groups are in upper case.
namespace welkin::metar {

enum class GroupForm {
    Malformed,
    Wind,
    Visibility,
    Sky,
    Weather,
    Temperature,
    Supplement, ///< The pressure or another group after which stations add free text.
    Other,      ///< Well formed, but without a value for the sky: `////`, a runway's range, a varying direction.
};

GroupForm formOf(std::string_view group);

/// Whether `group` has the shape of `pattern`, in which `d` stands for a digit.
constexpr bool hasShape(std::string_view group, std::string_view pattern) {
    if (group.size() != pattern.size()) return false;
    for (std::size_t at = 0; at < pattern.size(); ++at)
        if (pattern[at] == 'd' ? !ascii::isDigit(group[at]) : group[at] != pattern[at]) return false;
    return true;
}

/// Up to seven bytes as one number. Most of reading a report is comparing its groups with such words.
class ShortWord {
public:
    static constexpr std::size_t longest = 7;

    /// A longer word does not compile.
    consteval ShortWord(const char* word) : m_bytes(packed(word).value()) {}

    static constexpr std::optional<std::uint64_t> packed(std::string_view word) {
        if (word.size() > longest) return std::nullopt;
        std::uint64_t bytes = 1;
        for (const char byte : word) bytes = bytes << 8 | static_cast<unsigned char>(byte);
        return bytes;
    }
    constexpr std::uint64_t bytes() const { return m_bytes; }

private:
    std::uint64_t m_bytes;
};

inline bool isOneOf(std::string_view group, std::initializer_list<ShortWord> words) {
    const std::optional<std::uint64_t> bytes = ShortWord::packed(group);
    return bytes && std::ranges::any_of(words, [&](ShortWord word) { return word.bytes() == *bytes; });
}

/// Whether it is long enough for a wind, and ends in a unit of speed.
inline bool endsLikeWind(std::string_view group) {
    if (group.size() < 7) return false;
    const std::string_view end = group.substr(group.size() - 3);
    return hasShape(end.substr(1), "KT") || hasShape(end, "MPS") || hasShape(end, "KMH");
}

bool isWind(std::string_view group);
/// Nothing but weather has these forms.
bool isWindOrSky(std::string_view group);
bool isPresentWeather(std::string_view group);
/// Day, hour and minute: `150430Z`.
bool isTime(std::string_view group);
/// `METAR`, `SPECI` or `TAF`.
bool isReportType(std::string_view group);
/// A report's type, or a mark such as `AUTO`, `COR` or `AMD`.
bool isHeadingWord(std::string_view group);
/// A date or a time as archives print them, the name of a month or a day, or a forecast's period.
bool isDateOrClock(std::string_view group);
/// Whether it could be a station's code, which some weather could be too.
bool looksLikeStation(std::string_view group);
/// A military airfield's state, such as `BLU+` or `BLACKGRN`. A forecast may follow it without a keyword.
bool isColourState(std::string_view group);
/// A word that opens a forecast or the remarks, even if it is misspelt.
bool endsObservation(std::string_view group);

} // namespace welkin::metar
