#include "model/weather/metar/Slips.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "model/base/text/Slips.h"
#include "model/weather/metar/GroupForm.h"
#include "model/weather/metar/Report.h"

#include <cmath>

// Each kind of group has a function that undoes the usual slips. Its guess counts only if it is well formed.
// A missing or extra digit is made good only where no other value could have been meant.
namespace welkin::metar {
namespace {

using Spelling = std::optional<std::string>;

constexpr std::size_t longestSlip = 32;

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
}

/// With a minus for each dash of UTF-8 or a Windows code page, and without the punctuation around it.
std::string withPlainSigns(std::string_view group) {
    std::string text = withoutPasteMarks(group);
    if (firstNonAscii(text) < text.size()) {
        for (const std::string_view dash : {"‐", "‑", "‒", "–", "—", "−", "\x96", "\x97"}) replaceAll(text, dash, "-");
        replaceAll(text, "½", "1/2");
        replaceAll(text, "¼", "1/4");
        replaceAll(text, "¾", "3/4");
        replaceAll(text, "°", "");
    }
    constexpr std::string_view punctuation = " .:'()[]*!";
    text.erase(text.find_last_not_of(punctuation) + 1);
    text.erase(0, text.find_first_not_of(punctuation));
    return text;
}

/// With digits for the letters that look like them.
std::string asFigures(std::string_view text) {
    std::string figures(text);
    std::ranges::replace(figures, 'O', '0');
    std::ranges::replace(figures, 'I', '1');
    std::ranges::replace(figures, 'L', '1');
    return figures;
}

bool takeSuffix(std::string_view& text, std::initializer_list<std::string_view> suffixes) {
    const auto found = std::ranges::find_if(suffixes, [&](std::string_view each) { return text.ends_with(each); });
    if (found == suffixes.end()) return false;
    text.remove_suffix(found->size());
    return true;
}

Spelling ifWellFormed(std::string spelling, GroupForm form) {
    return formOf(spelling) == form ? Spelling(std::move(spelling)) : std::nullopt;
}

/// The one word among `words` that is at most a single typo away.
std::optional<std::string_view> onlyWordNear(std::string_view typed, std::span<const std::string_view> words) {
    const auto isNear = [=](std::string_view word) { return slipsBetween(typed, word).has_value(); };
    if (std::ranges::count_if(words, isNear) != 1) return std::nullopt;
    return *std::ranges::find_if(words, isNear);
}

Spelling respeltWind(std::string_view group, GivenSoFar given) {
    if (group.starts_with("CALM")) return "00000KT";
    if (hasShape(group, "dddddMPH")) {
        const float knots = leadingNumber(group.substr(3)) * metresPerMile / 3600 / metresPerSecondPerKnot;
        return ifWellFormed(std::string(group.substr(0, 3)) + padded(std::lround(knots), 2) + "KT", GroupForm::Wind);
    }
    std::string unit = "KT";
    bool hasUnit = true;
    if (takeSuffix(group, {"MPS", "M/S", "MSP", "MS", "MP", "PS"}))
        unit = "MPS";
    else if (takeSuffix(group, {"KMH", "KM/H", "KMPH", "KPH", "KHM"}))
        unit = "KMH";
    else
        hasUnit = takeSuffix(group, {"KNOTS", "KNOT", "KNTS", "KNT", "KTS", "KTT", "KKT", "KT", "TK", "KN", "LT", "KY",
                                     "KR", "KS", "K", "T"});
    // An estimated wind.
    if (group.starts_with('E')) group.remove_prefix(1);
    std::string figures = asFigures(group);
    for (const std::string_view variable : {"VBR", "VAR", "VB1", "VR8", "VRBB"}) replaceAll(figures, variable, "VRB");
    for (const std::string_view gust : {"KTG", "MPSG", "GG"}) replaceAll(figures, gust, "G");
    if (figures.size() > 3 && std::string_view("/-@P").find(figures[3]) != std::string_view::npos) figures.erase(3, 1);
    if (hasShape(figures, "VRBd")) figures.insert(3, "0");
    if (figures.size() > 5 && hasShape(figures.substr(3, 3), "0dd")) figures.erase(3, 1);
    if (hasUnit && !figures.empty() && figures.find_first_not_of('0') == std::string::npos) figures = "00000";
    if (!hasUnit && ascii::allDigits(figures)) {
        // Five bare digits may be a visibility too: 10000.
        const bool isRoundDistance = figures.ends_with("00") && figures != "00000";
        if (given.wind || given.visibility || figures.size() != 5 || figures[2] != '0' || isRoundDistance)
            return std::nullopt;
    }
    return ifWellFormed(figures + unit, GroupForm::Wind);
}

std::string metresGroup(float metres) {
    return padded(std::lround(std::min(metres, 9999.F)), 4);
}

Spelling respeltMiles(std::string figures) {
    std::string bound;
    if (figures.starts_with('P') || figures.starts_with('M')) bound = figures.substr(0, 1);
    figures.erase(0, bound.size());
    std::erase(figures, '-');
    if (figures.find('.') != std::string::npos) {
        const auto miles = parseNumber(figures);
        return miles ? Spelling(metresGroup(*miles * metresPerMile)) : std::nullopt;
    }
    if (!hasShape(figures, "dd/d")) return ifWellFormed(bound + figures + "SM", GroupForm::Visibility);
    const Spelling fraction = ifWellFormed(figures.substr(1) + "SM", GroupForm::Visibility);
    return fraction ? Spelling(figures.substr(0, 1) + ' ' + *fraction) : std::nullopt;
}

Spelling respeltVisibility(std::string_view group, GivenSoFar given) {
    if (slipsBetween(group, "CAVOK")) return "CAVOK";
    if (takeSuffix(group, {"SMS", "SMM", "SSM", "SM", "MS", "MILES", "MI"})) return respeltMiles(asFigures(group));
    if (given.visibility) return std::nullopt;
    if (group.find('/') != std::string_view::npos && !group.ends_with('/')) {
        takeSuffix(group, {"S", "M"});
        return given.sky ? std::nullopt : respeltMiles(asFigures(group));
    }
    if (group.find_first_of("MP<>") == 0) group.remove_prefix(1);
    const bool inKilometres = takeSuffix(group, {"KMS", "KM"});
    const bool inMetres = !inKilometres && takeSuffix(group, {"MTS", "M"});
    takeSuffix(group, {"NDV", "NVD", "ND", "+", "//", "/"});
    const std::string figures = asFigures(group);
    const auto distance = parseNumber(figures);
    if (!distance || figures.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
    if (inKilometres) return metresGroup(*distance * 1000);
    if (!ascii::allDigits(figures)) return std::nullopt;
    if (figures == "999" || figures == "99999") return "9999";
    const bool isPlain = inMetres || figures.size() == 4 ||
                         (figures.size() == 3 && (figures.ends_with("00") || figures.ends_with("50"))) ||
                         (figures.size() == 5 && figures.ends_with("000") && *distance <= 20000);
    return isPlain ? Spelling(metresGroup(*distance)) : std::nullopt;
}

Spelling respeltCloudType(std::string_view type) {
    while (type.starts_with('/') && type != "///") type.remove_prefix(1);
    while (type.ends_with('/') && type != "///") type.remove_suffix(1);
    if (isOneOf(type, {"", "///", "CB", "TCU"})) return std::string(type);
    if (isOneOf(type, {"BC", "CBB", "CCB", "CBS", "C8", "CBMAM"})) return "CB";
    if (slipsBetween(type, "TCU")) return "TCU";
    return std::nullopt;
}

Spelling respeltSky(std::string_view group) {
    constexpr std::array<std::string_view, 4> clearSkies{"SKC", "CLR", "NSC", "NCD"};
    for (const std::string_view clear : clearSkies)
        if (std::ranges::is_permutation(group, clear)) return std::string(clear);
    if (group == "CLEAR") return "CLR";
    // A storm cloud that was seen and not measured, with any count of slashes.
    const std::string_view unmeasured = group.substr(std::min(group.find_first_not_of('/'), group.size()));
    if (group.starts_with('/') && isOneOf(unmeasured, {"CB", "TCU"})) return "//////" + std::string(unmeasured);
    // The base is the last run of figures that holds a digit. What precedes it is the amount.
    const std::size_t lastDigit = group.find_last_of("0123456789");
    if (lastDigit == std::string_view::npos) return std::nullopt;
    const std::size_t amountEnd = group.find_last_not_of("0123456789OIL", lastDigit);
    if (amountEnd == std::string_view::npos) return std::nullopt;
    const std::size_t baseEnd = std::min(group.find_first_not_of("OIL", lastDigit + 1), group.size());
    std::string amount(group.substr(0, amountEnd + 1));
    std::string base = asFigures(group.substr(amount.size(), baseEnd - amount.size()));
    std::ranges::replace(amount, '0', 'O');
    // BKN20 can only be 2000 ft, but BKN02 may have lost either zero.
    if (base.size() == 2 && base[0] != '0') base.insert(0, "0");
    if (base.size() != 3) return std::nullopt;
    if (isOneOf(amount, {"VV", "V", "VVV"}))
        return ifWellFormed("VV" + base + std::string(group.substr(baseEnd)), GroupForm::Sky);
    const auto code = onlyWordNear(amount, amountCodes);
    const Spelling type = respeltCloudType(group.substr(baseEnd));
    return code && type ? Spelling(std::string(*code) + base + *type) : std::nullopt;
}

Spelling respeltWeather(std::string_view group) {
    std::string sign;
    std::string codes;
    for (const char byte : group) {
        if (byte != '+' && byte != '-')
            codes += byte;
        else if (sign.empty() || sign[0] == byte)
            sign = byte;
        else
            return std::nullopt;
    }
    std::erase(codes, '/');
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> words{{{"RAIN", "RA"},
                                                                                  {"SNOW", "SN"},
                                                                                  {"DRIZZLE", "DZ"},
                                                                                  {"FOG", "FG"},
                                                                                  {"MIST", "BR"},
                                                                                  {"HAZE", "HZ"},
                                                                                  {"HAIL", "GR"},
                                                                                  {"SMOKE", "FU"},
                                                                                  {"5", "S"}}};
    for (const auto& [word, code] : words) replaceAll(codes, word, code);
    if (codes.size() % 2 != 0) {
        const auto doubled = std::ranges::adjacent_find(codes);
        if (doubled == codes.end()) return std::nullopt;
        codes.erase(doubled);
    }
    // One code may have its letters swapped.
    for (std::size_t at = 0; at < codes.size(); at += 2) {
        if (isPresentWeather(codes.substr(at, 2)) || codes.substr(at, 2) == "VC") continue;
        std::swap(codes[at], codes[at + 1]);
        break;
    }
    return isPresentWeather(sign + codes) ? Spelling(sign + codes) : std::nullopt;
}

Spelling respeltTemperature(std::string_view group) {
    std::string figures = asFigures(group);
    std::erase(figures, '+');
    std::ranges::replace(figures, '-', 'M');
    return ifWellFormed(figures, GroupForm::Temperature);
}

Spelling respeltAlone(std::string_view group, GivenSoFar given) {
    const GroupForm form = formOf(group);
    if (form == GroupForm::Temperature && !given.visibility && !given.sky && !group.starts_with('M'))
        return respeltMiles(std::string(group)).value_or(std::string(group));
    if (form != GroupForm::Malformed) return std::string(group);
    if (Spelling wind = respeltWind(group, given)) return wind;
    if (Spelling visibility = respeltVisibility(group, given)) return visibility;
    if (Spelling sky = respeltSky(group)) return sky;
    if (Spelling weather = respeltWeather(group)) return weather;
    return respeltTemperature(group);
}

/// Parts up to `most` well-formed groups that have no space between them.
Spelling parted(std::string_view groups, int most) {
    if (formOf(groups) != GroupForm::Malformed) return std::string(groups);
    if (most == 1 || groups.size() < 4) return std::nullopt;
    for (std::size_t length = groups.size() - 2; length >= 2; --length) {
        const std::string_view first = groups.substr(0, length);
        const std::string_view rest = groups.substr(length);
        const GroupForm form = formOf(first);
        // A minus between two groups may be a hyphen, and a run of digits could be cut anywhere after a visibility.
        const bool isUnclear = rest.starts_with('-') || rest.starts_with('/') || first.ends_with('/') ||
                               (form != GroupForm::Sky && ascii::isDigit(first.back()) && ascii::isDigit(rest[0]));
        if (form == GroupForm::Malformed || isUnclear) continue;
        if (const Spelling others = parted(rest, most - 1)) return std::string(first) + ' ' + *others;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> respeltGroup(std::string_view group, GivenSoFar given) {
    if (group.size() > longestSlip || group.find('\xA0') != std::string_view::npos) return std::nullopt;
    const std::string plain = withPlainSigns(group);
    if (plain.empty()) return std::nullopt;
    if (Spelling alone = respeltAlone(plain, given)) return alone;
    return parted(plain, 3);
}

bool resemblesGroup(std::string_view group) {
    const std::string plain = withPlainSigns(group);
    if (plain.size() < 3) return false;
    if (plain.starts_with('-') || plain.starts_with('+')) return ascii::isLetter(plain[1]);
    if (plain.find_first_of("0123456789") == std::string::npos) return false;
    return plain.ends_with("KT") || plain.ends_with("KTS") || plain.ends_with("MPS") || plain.ends_with("SM") ||
           onlyWordNear(plain.substr(0, 3), amountCodes);
}

std::string withoutPasteMarks(std::string_view text) {
    std::string plain(text);
    if (std::ranges::none_of(text, [](char byte) { return byte == '"' || byte == '\\' || (byte & 0x80) != 0; }))
        return plain;
    for (const std::string_view mark :
         {"\"", "\\", "“", "”", "„", "‘", "’", "«", "»", "\xC2\xA0", "\xE2\x80\x8B", "\xE2\x80\xAF", "\xEF\xBB\xBF"})
        replaceAll(plain, mark, std::string(mark.size(), ' '));
    return plain;
}

} // namespace welkin::metar
