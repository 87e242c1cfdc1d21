#include "model/text/ShownText.h"

#include "model/text/Differences.h"
#include "model/text/Lines.h"

namespace welkin {

ShownText::ShownText(Encoding encoding) : m_encoding(encoding) {
    // UTF-8 is shown as it is, so that bytes which do not decode stay what they are.
    m_widths.fill(1);
    for (std::size_t byte = 0x80; encoding != Encoding::Utf8 && byte < m_widths.size(); ++byte)
        m_widths[byte] =
            static_cast<std::uint8_t>(decode(std::string(1, static_cast<char>(byte)), encoding).toUtf8().size());
}

std::size_t ShownText::positionOf(std::size_t offset) {
    const std::size_t index = std::min(std::max(offset, m_markLength) - m_markLength, m_bytes.size());
    std::size_t distance = 0;
    for (std::size_t at = std::min(index, m_index), end = std::max(index, m_index); at < end; ++at)
        distance += widthAt(at);
    m_position = index > m_index ? m_position + distance : m_position - distance;
    m_index = index;
    return m_position;
}

std::size_t ShownText::offsetOf(std::size_t position) {
    while (m_position < position && m_index < m_bytes.size()) m_position += widthAt(m_index++);
    while (m_position > position) m_position -= widthAt(--m_index);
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
    const std::vector<Difference> differences = differencesBetween(m_bytes, file.substr(m_markLength));
    const std::size_t sizeBefore = m_bytes.size();
    std::vector<Update> updates;
    updates.reserve(differences.size());
    for (const Difference& changed : differences) {
        const std::size_t begin = m_markLength + changed.begin + m_bytes.size() - sizeBefore;
        const std::size_t end = begin + changed.removed.size();
        updates.push_back({positionOf(begin), positionOf(end),
                           m_encoding == Encoding::Utf8 ? std::string(changed.inserted)
                                                        : decode(changed.inserted, m_encoding).toStdString()});
        replace(begin, end, changed.inserted);
    }
    return updates;
}

void ShownText::replace(std::size_t begin, std::size_t end, std::string_view bytes) {
    positionOf(begin);
    m_bytes.replace(m_index, end - begin, bytes);
}

} // namespace welkin
