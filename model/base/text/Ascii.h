#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

/// The engines treat text as bytes and know only ASCII's letters, whatever the locale.
namespace welkin::ascii {

constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr char lower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 'a' - 'A') : byte;
}

constexpr char upper(char byte) {
    return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte + 'A' - 'a') : byte;
}

constexpr bool isLetter(char byte) {
    return lower(byte) >= 'a' && lower(byte) <= 'z';
}

constexpr bool allDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

constexpr bool allLetters(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isLetter);
}

constexpr bool sameWord(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, {}, lower, lower);
}

inline std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

inline std::string uppered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), upper);
    return result;
}

/// The non-empty runs of `text` between bytes that `parts` accepts.
template <typename Predicate>
std::vector<std::string_view> split(std::string_view text, Predicate parts) {
    std::vector<std::string_view> words;
    words.reserve(16);
    for (auto at = text.begin(); (at = std::find_if_not(at, text.end(), parts)) != text.end();) {
        const auto end = std::find_if(at, text.end(), parts);
        words.emplace_back(at, end);
        at = end;
    }
    return words;
}

template <typename Words>
std::string join(const Words& words, std::string_view separator) {
    std::string text;
    for (const auto& word : words) {
        if (!text.empty()) text += separator;
        text += word;
    }
    return text;
}

} // namespace welkin::ascii
