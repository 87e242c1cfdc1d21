#pragma once

#include "model/maszyna/Block.h"

/// event NAME TYPE DELAY CELL[|CELL…] TEXT VALUE VALUE [condition …] [randomdelay S] [departuredelay S] endevent
namespace welkin::scenery::event {

/// Places among the words of an event's block.
inline constexpr std::size_t nameWord = 0;
inline constexpr std::size_t typeWord = 1;
inline constexpr std::size_t delayWord = 2;
inline constexpr std::size_t cellsWord = 3;
inline constexpr std::size_t textWord = 4;
/// The text and the two values.
inline constexpr std::size_t valueCount = 3;
/// No more are kept of an event with too many.
inline constexpr std::size_t mostWords = 200;

inline constexpr std::string_view metarCell = "__simulation.metar";
inline constexpr std::string_view legacyCell = "__simulation.weather";

inline std::vector<std::string_view> cellsIn(std::string_view list) {
    return ascii::split(list, [](char byte) { return byte == '|' || byte == ','; });
}

inline bool listsCell(std::string_view list, std::string_view cell) {
    return list.size() >= cell.size() &&
           std::ranges::any_of(cellsIn(list), [=](std::string_view each) { return ascii::sameWord(each, cell); });
}

} // namespace welkin::scenery::event
