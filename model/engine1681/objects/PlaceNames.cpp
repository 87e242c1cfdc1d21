#include "model/engine1681/objects/PlaceNames.h"

#include "model/base/text/Ascii.h"

namespace welkin::ambient {
namespace {

bool isOfWord(char byte) {
    return ascii::isLetter(byte) || ascii::isDigit(byte) || static_cast<unsigned char>(byte) >= 0x80;
}

std::string lettersOf(std::string_view name) {
    std::string letters;
    for (const char byte : name)
        if (isOfWord(byte)) letters += ascii::lower(byte);
    return letters;
}

/// In lower case. A word ends at a sign, and before a capital that follows no other.
std::vector<std::string> wordsOfName(std::string_view name) {
    const auto isCapital = [](char byte) { return ascii::lower(byte) != byte; };
    std::vector<std::string> words;
    char previous = ' ';
    for (const char byte : name) {
        if (isOfWord(byte) && (!isOfWord(previous) || (isCapital(byte) && !isCapital(previous)))) words.emplace_back();
        if (isOfWord(byte)) words.back() += ascii::lower(byte);
        previous = byte;
    }
    return words;
}

} // namespace

PlaceNames::PlaceNames(const Literal* table) {
    if (!table) return;
    add(table->member("places"), false);
    add(table->member("skies"), true);
}

void PlaceNames::add(const Literal* members, bool isSky) {
    if (!members) return;
    m_byLetters.reserve(m_byLetters.size() + std::ssize(members->children));
    for (const Literal& each : members->children)
        if (const std::string letters = lettersOf(each.key); !m_byLetters.contains(letters))
            m_byLetters.emplace(letters, each.key, isSky);
}

std::vector<PlaceNames::Mention> PlaceNames::mentionsIn(const NamesAround& code) const {
    std::vector<Mention> mentions;
    for (auto piece = code.begin(); piece != code.end() && mentions.empty(); ++piece)
        for (const std::string& name : *piece)
            if (std::optional<Mention> mention = mentionIn(name)) mentions.push_back(std::move(*mention));
    return mentions;
}

/// The longest, so that `darkWoods` is not taken for `woods`.
std::optional<PlaceNames::Mention> PlaceNames::mentionIn(std::string_view name) const {
    constexpr std::size_t mostWords = 8;
    const std::vector<std::string> words = wordsOfName(name);
    for (std::size_t length = std::min(words.size(), mostWords); length > 0; --length) {
        for (std::size_t first = 0; first + length <= words.size(); ++first) {
            const auto found = m_byLetters.find(ascii::join(std::span(words).subspan(first, length), ""));
            if (found != m_byLetters.end()) return Mention{std::string(found->first), found->second};
        }
    }
    return std::nullopt;
}

} // namespace welkin::ambient
