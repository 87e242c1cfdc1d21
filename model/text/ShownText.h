#pragma once

#include "model/text/Encoding.h"

#include <vector>

namespace welkin {

/// The bytes of a file beside the UTF-8 that a text view shows for them, without any byte-order mark.
/// Converting costs time in proportion to the distance from the last conversion.
class ShownText {
public:
    /// Replaces `begin` up to `end` of the shown text.
    struct Update {
        std::size_t begin;
        std::size_t end;
        std::string utf8;
    };

    ShownText() = default;
    explicit ShownText(Encoding encoding);

    Encoding encoding() const { return m_encoding; }
    std::size_t positionOf(std::size_t offset);
    std::size_t offsetOf(std::size_t position);
    /// The file's bytes for what was typed, or nothing if its encoding cannot hold that.
    std::optional<std::string> bytesFor(std::string_view utf8) const;

    /// Takes on the file's new bytes, and says what the view has to change, one after the other.
    std::vector<Update> follow(std::string_view file);
    /// Takes on a change that the view makes by itself. The offsets are the file's.
    void replace(std::size_t begin, std::size_t end, std::string_view bytes);

private:
    std::size_t widthAt(std::size_t index) const { return m_widths[static_cast<unsigned char>(m_bytes[index])]; }

    Encoding m_encoding = Encoding::Utf8;
    std::array<std::uint8_t, 256> m_widths{};
    std::string m_bytes; ///< After the mark.
    std::size_t m_markLength = 0;
    std::size_t m_index = 0;    ///< A place in `m_bytes`,
    std::size_t m_position = 0; ///< and the same place in the shown text.
};

} // namespace welkin
