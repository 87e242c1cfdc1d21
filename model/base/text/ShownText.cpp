#include "model/base/text/ShownText.h"

#include "model/base/text/Differences.h"
#include "model/base/text/Lines.h"

#include <cstring>

namespace welkin {

ShownText::ShownText(Encoding encoding) : m_encoding(encoding) {
    // UTF-8 is shown as it is, so that bytes which do not decode stay what they are.
    m_widths.fill(1);
    for (std::size_t byte = 0x80; encoding != Encoding::Utf8 && byte < m_widths.size(); ++byte)
        m_widths[byte] =
            static_cast<std::uint8_t>(decode(std::string(1, static_cast<char>(byte)), encoding).toUtf8().size());
}

std::size_t ShownText::widthOf(std::string_view bytes) const {
    if (m_encoding == Encoding::Utf8) return bytes.size();
    std::size_t width = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        // Most of a file is ASCII, which is passed eight bytes at a time.
        constexpr std::uint64_t highBits = 0x8080808080808080;
        std::uint64_t eight = highBits;
        if (bytes.size() - at >= sizeof eight) std::memcpy(&eight, &bytes[at], sizeof eight);
        const bool isAscii = (eight & highBits) == 0;
        for (const char byte : bytes.substr(at, isAscii ? 0 : sizeof eight))
            width += m_widths[static_cast<unsigned char>(byte)];
        width += isAscii ? sizeof eight : 0;
        at += sizeof eight;
    }
    return width;
}

void ShownText::moveTo(std::size_t index) {
    if (index < m_index / 2) m_index = m_position = 0;
    const auto [first, last] = std::minmax(index, m_index);
    const std::size_t distance = widthOf(std::string_view(m_bytes).substr(first, last - first));
    m_position = index > m_index ? m_position + distance : m_position - distance;
    m_index = index;
}

std::size_t ShownText::positionOf(std::size_t offset) {
    moveTo(std::min(std::max(offset, m_markLength) - m_markLength, m_bytes.size()));
    return m_folds.folded(m_position);
}

std::size_t ShownText::offsetOf(std::size_t position) {
    constexpr std::size_t widest = 3;
    position -= m_folds.countBefore(position);
    if (position < m_position / 2) m_index = m_position = 0;
    const auto stride = [](std::size_t distance) { return std::max<std::size_t>(distance / widest, 1); };
    while (m_position < position && m_index < m_bytes.size())
        moveTo(std::min(m_index + stride(position - m_position), m_bytes.size()));
    while (m_position > position) moveTo(m_index - stride(m_position - position));
    return m_index + m_markLength;
}

std::optional<std::string> ShownText::bytesFor(std::string_view utf8) const {
    if (m_encoding == Encoding::Utf8) return std::string(utf8);
    auto bytes = encode(fromUtf8(utf8), m_encoding);
    // An encoder may put a look-alike in place of a character, or drop one that is invisible.
    return bytes && decode(*bytes, m_encoding).toStdString() == utf8 ? bytes : std::nullopt;
}

std::vector<ShownText::Update> ShownText::follow(std::string_view file) {
    m_markLength = lines::markLength(file);
    if (m_bytes.capacity() < file.size()) m_bytes.reserve(file.size() + file.size() / 16);
    const std::size_t sizeBefore = m_bytes.size();
    std::vector<Update> updates;
    std::size_t room = slice;
    m_isWhole = true;
    for (const Difference& changed : differencesBetween(m_bytes, file.substr(m_markLength))) {
        const std::size_t offset = m_markLength + changed.begin + m_bytes.size() - sizeBefore;
        // What follows too large a change is dropped, and comes back slice by slice.
        m_isWhole = changed.inserted.size() <= room;
        const std::string_view inserted = changed.inserted.substr(0, room);
        room -= inserted.size();
        const std::size_t first = positionOf(offset);
        const std::size_t last = positionOf(m_isWhole ? offset + changed.removed.size() : end());
        replaceBytes(first, last, inserted);
        const QByteArray utf8 = m_encoding == Encoding::Utf8 ? QByteArray(inserted.data(), std::ssize(inserted))
                                                             : decode(inserted, m_encoding).toUtf8();
        updates.push_back({first, last, m_folds.replace(first, last, viewOf(utf8))});
        if (!m_isWhole) break;
    }
    return updates;
}

void ShownText::replace(std::size_t begin, std::size_t end, std::string_view bytes) {
    replaceBytes(begin, end, bytes);
    m_folds.move(begin, end, widthOf(bytes));
}

void ShownText::replaceBytes(std::size_t begin, std::size_t end, std::string_view bytes) {
    const std::size_t last = offsetOf(end);
    const std::size_t first = offsetOf(begin);
    m_bytes.replace(m_index, last - first, bytes);
}

} // namespace welkin
