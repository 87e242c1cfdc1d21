#include "model/base/text/Search.h"

namespace welkin {
namespace {

/// With each letter in that case, where it then takes as many bytes.
std::optional<std::string> spelling(const QString& text, Encoding encoding, char32_t (*toCase)(char32_t)) {
    const auto bytesOf = [=](char32_t character) { return encode(QString::fromUcs4(&character, 1), encoding); };
    std::string bytes;
    for (const char32_t character : text.toStdU32String()) {
        const auto typed = bytesOf(character);
        if (!typed) return std::nullopt;
        const auto cased = bytesOf(toCase(character));
        bytes += cased && cased->size() == typed->size() ? *cased : *typed;
    }
    return bytes;
}

} // namespace

std::string_view findInFile(std::string_view file, Encoding encoding, const QString& wanted, std::size_t from) {
    const auto lower = spelling(wanted, encoding, QChar::toLower);
    const auto upper = spelling(wanted, encoding, QChar::toUpper);
    if (!lower || !upper || lower->empty() || lower->size() > file.size()) return {};
    const std::size_t length = lower->size();
    const std::size_t starts = file.size() - length + 1;
    from = std::min(from, starts);
    for (const auto& [first, last] : {std::pair(from, starts), {0, from}}) {
        for (std::size_t at = first; at < last; ++at) {
            std::size_t same = 0;
            while (same < length && (file[at + same] == (*lower)[same] || file[at + same] == (*upper)[same])) ++same;
            if (same == length) return file.substr(at, length);
        }
    }
    return {};
}

} // namespace welkin
