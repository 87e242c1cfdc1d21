#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace welkin::metar {

/// What a report has given before a group. It decides what bare digits stand for.
struct GivenSoFar {
    bool wind = false;
    bool visibility = false;
    bool sky = false;
};

/// The well-formed groups that a malformed one, in upper case, plainly stands for. Nothing if it could mean several
/// things, or none.
std::optional<std::string> respeltGroup(std::string_view group, GivenSoFar given);

/// Whether a word of free text looks like an attempt at a wind, a visibility, a cloud layer or weather.
bool resemblesGroup(std::string_view group);

/// `text` with spaces for the quotes, no-break spaces and invisible marks that pasting brings along, byte for byte.
std::string withoutPasteMarks(std::string_view text);

} // namespace welkin::metar
