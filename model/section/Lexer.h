#pragma once

#include "model/section/PlainNumbers.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace welkin::section {

constexpr bool isSeparator(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n' || byte == ';';
}

/// The bytes that a wanted word has at least one of, in either case, with those that change how words are read.
class ByteFilter {
public:
    constexpr explicit ByteFilter(std::string_view smallLetters) {
        for (const char letter : smallLetters) m_has[index(letter)] = m_has[index(letter) - 'a' + 'A'] = true;
        // A quote, a comment, a parameter, and `include`.
        for (const char byte : std::string_view("\"/(uU")) m_has[index(byte)] = true;
    }

    constexpr bool has(char byte) const { return m_has[index(byte)]; }

private:
    static constexpr std::size_t index(char byte) { return static_cast<unsigned char>(byte); }

    std::array<bool, 256> m_has{};
};

/// Parts the bytes of one file into words.
class Lexer {
public:
    /// Something that runs to the end of the file.
    struct Unclosed {
        enum class Kind { Quote, Comment };
        Kind kind;
        std::size_t begin;
    };

    explicit Lexer(std::string_view text, std::size_t offset = 0);

    /// False at the end of the file.
    bool next();
    /// Passes separators and comments, and tells whether the file ends after them.
    bool skipToWord();
    /// Passes the words that have none of these bytes, several times faster than `next` would.
    void skipWordsWithout(const ByteFilter& filter);
    // These two leave any other word to `next`.
    bool takePlainNumber(double& value);
    PlainNumbers skipPlainNumbers();

    std::string_view word() const { return m_quoted ? m_unquoted : m_text.substr(m_begin, m_at - m_begin); }
    std::size_t begin() const { return m_begin; }
    std::size_t end() const { return m_at; }
    bool isQuoted() const { return m_quoted; }
    bool isCutByComment() const { return m_text.substr(m_at).starts_with("//"); }
    const std::optional<Unclosed>& unclosed() const { return m_unclosed; }
    /// A `//` comment, passed since the last call, that ran on over a bare carriage return.
    std::string_view takeOverlongComment() { return std::exchange(m_overlongComment, {}); }

private:
    std::size_t afterSeparators() const;
    bool atComment() const;
    void skipLineComment();
    void skipBareBytes();
    void takeQuotedRun();

    std::string_view m_text;
    std::size_t m_at;
    std::size_t m_begin = 0;
    bool m_quoted = false;
    std::string m_unquoted;
    std::optional<Unclosed> m_unclosed;
    std::string_view m_overlongComment;
};

/// `text` as one word: as it is where that works, else in quotes.
std::string asWord(std::string_view text);
std::string inQuotes(std::string_view text);

} // namespace welkin::section
