#include "model/base/text/SoftBreaks.h"

#include "model/base/text/Encoding.h"

#include <algorithm>
#include <span>
#include <utility>

namespace welkin {
namespace {

constexpr std::size_t rowLength = 120;

/// After a space or a comma if there is one, and never inside a character.
std::size_t firstRowOf(std::string_view line) {
    const std::size_t gap = line.substr(0, rowLength).find_last_of(" ,");
    if (gap != std::string_view::npos && gap >= rowLength / 2) return gap + 1;
    std::size_t length = rowLength;
    while (length > rowLength - 3 && continuesCharacter(line[length])) --length;
    return length;
}

/// Where the text has to be folded.
std::vector<std::size_t> cutsIn(std::string_view text) {
    constexpr auto breaks = "\r\n";
    std::vector<std::size_t> cuts;
    for (std::size_t at = 0; at + SoftBreaks::longestLine < text.size();) {
        if (const std::size_t last = text.substr(at, SoftBreaks::longestLine + 1).find_last_of(breaks);
            last != std::string_view::npos) {
            at += last + 1;
            continue;
        }
        const std::string_view rest = text.substr(at);
        const std::size_t end =
            at + (std::ranges::find_if(rest, [](char byte) { return byte == '\r' || byte == '\n'; }) - rest.begin());
        while (end - at > rowLength) {
            at += firstRowOf(text.substr(at));
            cuts.push_back(at);
        }
        at = end;
    }
    return cuts;
}

} // namespace

bool SoftBreaks::areNeededIn(std::string_view utf8) {
    return !cutsIn(utf8).empty();
}

std::size_t SoftBreaks::countBefore(std::size_t position) const {
    return std::ranges::lower_bound(m_positions, position) - m_positions.begin();
}

std::size_t SoftBreaks::folded(std::size_t position) const {
    const auto after = std::ranges::partition_point(
        m_positions, [&](const std::size_t& fold) { return fold - (&fold - m_positions.data()) <= position; });
    return position + (after - m_positions.begin());
}

std::string SoftBreaks::removedFrom(std::string_view shown, std::size_t position) const {
    std::string text;
    std::size_t from = 0;
    for (std::size_t index = countBefore(position); index < countBefore(position + shown.size()); ++index) {
        text += shown.substr(from, m_positions[index] - position - from);
        from = m_positions[index] - position + 1;
    }
    return text.append(shown.substr(from));
}

void SoftBreaks::move(std::size_t begin, std::size_t end, std::size_t length) {
    const auto later =
        m_positions.erase(std::ranges::lower_bound(m_positions, begin), std::ranges::lower_bound(m_positions, end));
    for (std::size_t& fold : std::span(later, m_positions.end())) fold = fold - end + begin + length;
}

std::string SoftBreaks::replace(std::size_t begin, std::size_t end, std::string_view utf8) {
    std::vector<std::size_t> added = cutsIn(utf8);
    std::string shown;
    shown.reserve(utf8.size() + added.size());
    std::size_t from = 0;
    for (std::size_t& cut : added) {
        shown.append(utf8.substr(from, cut - from));
        from = std::exchange(cut, begin + shown.size());
        shown += '\n';
    }
    shown.append(utf8.substr(from));
    move(begin, end, shown.size());
    m_positions.insert(std::ranges::lower_bound(m_positions, begin), added.begin(), added.end());
    return shown;
}

} // namespace welkin
