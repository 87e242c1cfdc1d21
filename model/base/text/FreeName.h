#pragma once

#include <string>

namespace welkin {

/// `stem`, or else the first of `stem2`, `stem3`, … that is not taken.
template <typename Predicate>
std::string freeName(const std::string& stem, Predicate isTaken) {
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number) name = stem + std::to_string(number);
    return name;
}

} // namespace welkin
