#include "model/base/text/Colours.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/ColourNames.h"
#include "model/base/text/Numbers.h"

#include <QString>

#include <charconv>
#include <cmath>

namespace welkin {
namespace {

std::optional<std::uint32_t> parseHexColour(std::string_view digits) {
    std::string full;
    for (const char digit : digits) full.append(digits.size() <= 4 ? 2 : 1, digit);
    if (full.size() == 6) full += "ff";
    std::uint32_t rgba = 0;
    const char* end = full.data() + full.size();
    if (full.size() != 8 || std::from_chars(full.data(), end, rgba, 16).ptr != end) return std::nullopt;
    return rgba << 24 | rgba >> 8;
}

} // namespace

std::optional<std::int32_t> parseColour(std::string_view text) {
    const auto colour = text.size() == 7 && text[0] == '#' ? parseHexColour(text.substr(1)) : std::nullopt;
    return colour ? std::optional(static_cast<std::int32_t>(*colour & 0xFFFFFF)) : std::nullopt;
}

std::string colourText(std::int32_t colour) {
    return QStringLiteral("#%1").arg(colour & 0xFFFFFF, 6, 16, QChar(u'0')).toStdString();
}

std::optional<std::uint32_t> parseCssColour(std::string_view text) {
    if (text.starts_with('#')) return parseHexColour(text.substr(1));
    if (ascii::allLetters(text)) return colourNamed(text);
    auto words =
        ascii::split(text, [](char byte) { return std::string_view("(), /").find(byte) != std::string_view::npos; });
    if (words.size() == 4) words.emplace_back("1");
    if (words.size() != 5 || (!ascii::sameWord(words[0], "rgb") && !ascii::sameWord(words[0], "rgba")))
        return std::nullopt;
    std::uint32_t colour = 0;
    for (const std::size_t index : {4, 1, 2, 3}) {
        const bool isPercent = words[index].ends_with('%');
        const auto value = parseNumber(words[index].substr(0, words[index].size() - (isPercent ? 1 : 0)));
        if (!value) return std::nullopt;
        const float scale = isPercent ? 2.55F : index == 4 ? 255 : 1;
        colour = colour << 8 | static_cast<std::uint32_t>(std::lround(std::clamp(*value * scale, 0.F, 255.F)));
    }
    return colour;
}

std::string cssColourText(std::uint32_t colour) {
    const std::uint32_t alpha = colour >> 24;
    return colourText(static_cast<std::int32_t>(colour & 0xFFFFFF)) +
           (alpha == 0xFF ? "" : QStringLiteral("%1").arg(alpha, 2, 16, QChar(u'0')).toStdString());
}

} // namespace welkin
