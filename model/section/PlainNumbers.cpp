#include "model/section/PlainNumbers.h"

#include "model/base/text/Ascii.h"
#include "model/section/Lexer.h"

#include <bit>
#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace welkin::section {
namespace {

constexpr std::size_t windowSize = 64;

/// What the bytes of a window are, with a bit for each. The first byte has the lowest.
struct ByteKinds {
    std::uint64_t separators = 0;
    std::uint64_t digits = 0;
    std::uint64_t minuses = 0;
    std::uint64_t points = 0;
};

ByteKinds kindsOneByOne(std::string_view window) {
    ByteKinds kinds;
    for (std::size_t at = 0; at < window.size(); ++at) {
        const std::uint64_t bit = std::uint64_t{1} << at;
        if (isSeparator(window[at])) kinds.separators |= bit;
        if (ascii::isDigit(window[at])) kinds.digits |= bit;
        if (window[at] == '-') kinds.minuses |= bit;
        if (window[at] == '.') kinds.points |= bit;
    }
    return kinds;
}

ByteKinds kindsIn(std::string_view window) {
#ifdef __SSE2__
    if (window.size() == windowSize) {
        ByteKinds kinds;
#pragma GCC unroll 4
        for (std::size_t at = 0; at < windowSize; at += sizeof(__m128i)) {
            const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(window.data() + at));
            const auto equal = [=](char byte) { return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte)); };
            const auto above = [=](char byte) { return _mm_cmpgt_epi8(bytes, _mm_set1_epi8(byte)); };
            const auto bitsOf = [=](__m128i flags) {
                return static_cast<std::uint64_t>(_mm_movemask_epi8(flags)) << at;
            };
            kinds.separators |= bitsOf(equal(' ') | equal('\t') | equal('\r') | equal('\n') | equal(';'));
            kinds.digits |= bitsOf(above('0' - 1) & ~above('9'));
            kinds.minuses |= bitsOf(equal('-'));
            kinds.points |= bitsOf(equal('.'));
        }
        return kinds;
    }
#endif
    return kindsOneByOne(window);
}

/// The bytes that keep their word from being a plain number. A shift to the left gives the bytes that come next.
std::uint64_t faultsAmong(const ByteKinds& kinds) {
    const auto [separators, digits, minuses, points] = kinds;
    const std::uint64_t wordStarts = separators << 1 | 1;
    const std::uint64_t foreign = ~(separators | digits | minuses | points);
    const std::uint64_t strayMinus = (minuses & ~wordStarts) | (minuses << 1 & ~digits);
    // The carry runs through the decimals, to the byte after them.
    const std::uint64_t afterDecimals = (digits + (points << 1)) & ~digits;
    const std::uint64_t strayPoint = points & (~(digits << 1) | afterDecimals);
    const std::uint64_t twoDigits = digits & digits >> 1;
    const std::uint64_t fourDigits = twoDigits & twoDigits >> 2;
    const std::uint64_t sevenDigits = fourDigits & fourDigits >> 3;
    return foreign | strayMinus | strayPoint | ((wordStarts | minuses << 1) & sevenDigits);
}

} // namespace

std::size_t readPlainNumber(std::string_view text, double& value) {
    // With 15 digits at most, both terms of the division are exact, and so it rounds as `from_chars` does.
    static constexpr std::array powersOfTen{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    constexpr std::size_t mostDigits = 6;
    const bool isNegative = text.starts_with('-');
    std::size_t at = isNegative ? 1 : 0;
    std::uint64_t digits = 0;
    const auto takeDigits = [&] {
        const std::size_t first = at;
        for (; at < text.size() && ascii::isDigit(text[at]); ++at) digits = digits * 10 + (text[at] - '0');
        return at - first;
    };
    const std::size_t wholes = takeDigits();
    if (wholes == 0 || wholes > mostDigits || at == text.size()) return 0;
    std::size_t decimals = 0;
    if (text[at] == '.') {
        ++at;
        decimals = takeDigits();
    }
    if (decimals >= powersOfTen.size() || at == text.size() || !isSeparator(text[at])) return 0;
    const double size = static_cast<double>(static_cast<std::int64_t>(digits)) / powersOfTen[decimals];
    value = isNegative ? -size : size;
    return at;
}

PlainNumbers plainNumbersAtStartOf(std::string_view text) {
    std::size_t count = 0;
    std::size_t length = 0;
    for (bool goesOn = true; goesOn;) {
        const ByteKinds kinds = kindsIn(text.substr(length, windowSize));
        const std::uint64_t faults = faultsAmong(kinds);
        const std::uint64_t beforeFirstFault = (faults - 1) & ~faults;
        const std::uint64_t wordEnds = kinds.separators & ~(kinds.separators << 1 | 1) & beforeFirstFault;
        if (wordEnds == 0) break;
        count += std::popcount(wordEnds);
        length += std::bit_width(wordEnds) - 1;
        goesOn = faults == 0;
    }
    return {count, text.substr(0, length)};
}

} // namespace welkin::section
