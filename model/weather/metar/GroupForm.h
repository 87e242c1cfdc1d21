#pragma once

#include <string_view>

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
bool hasShape(std::string_view group, std::string_view pattern);
bool isOneOf(std::string_view group, std::initializer_list<std::string_view> words);

bool isWind(std::string_view group);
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
