#include "model/base/text/Lines.h"

#include <algorithm>

namespace welkin::lines {

std::size_t start(std::string_view text, std::size_t offset) {
    const std::size_t previous = text.substr(0, offset).find_last_of("\r\n");
    return previous == std::string_view::npos ? std::min(offset, markLength(text)) : previous + 1;
}

std::size_t end(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_of("\r\n", offset), text.size());
}

std::string_view breakAt(std::string_view text, std::size_t offset) {
    std::size_t at = text.find('\n', offset);
    if (at == std::string_view::npos) at = text.rfind('\n');
    if (at == std::string_view::npos) return text.find('\r') == std::string_view::npos ? "\r\n" : "\r";
    return at > 0 && text[at - 1] == '\r' ? "\r\n" : "\n";
}

std::string_view indentAt(std::string_view text, std::size_t offset) {
    const std::size_t first = start(text, offset);
    return text.substr(first, skipBlanks(text, first) - first);
}

bool isFirstOnLine(std::string_view text, std::size_t offset) {
    return skipBlanks(text, start(text, offset)) >= offset;
}

std::size_t skipBlanks(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_not_of(" \t", offset), text.size());
}

} // namespace welkin::lines
