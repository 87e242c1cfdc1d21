#pragma once

#include "model/base/text/Encoding.h"
#include "model/base/text/SoftBreaks.h"

#include <array>
#include <vector>

namespace welkin {

/// The bytes of a file beside the UTF-8 that a text view shows for them: without any byte-order mark, and with very
/// long lines folded. Offsets are the file's, positions the view's.
/// Converting costs time in proportion to the distance from the last conversion.
class ShownText {
public:
    /// How much of a file the view is given at a time.
    static constexpr std::size_t slice = 1 << 20;

    /// Replaces `begin` up to `end` of the shown text.
    struct Update {
        std::size_t begin;
        std::size_t end;
        std::string utf8;
    };

    ShownText() = default;
    explicit ShownText(Encoding encoding);

    Encoding encoding() const { return m_encoding; }
    const SoftBreaks& folds() const { return m_folds; }
    /// If not, it holds the file's beginning, and `follow` has more to give.
    bool isWhole() const { return m_isWhole; }
    /// The offset up to which the file is shown.
    std::size_t end() const { return m_markLength + m_bytes.size(); }
    std::size_t positionOf(std::size_t offset);
    std::size_t offsetOf(std::size_t position);
    /// The file's bytes for what was typed, or nothing if its encoding cannot hold that.
    std::optional<std::string> bytesFor(std::string_view utf8) const;

    /// Takes on up to a slice of the file's new bytes, and says what the view has to change, one after the other.
    std::vector<Update> follow(std::string_view file);
    /// Takes on a change that the view makes by itself, between two positions. It is not folded.
    void replace(std::size_t begin, std::size_t end, std::string_view bytes);

private:
    std::size_t widthOf(std::string_view bytes) const;
    void replaceBytes(std::size_t begin, std::size_t end, std::string_view bytes);
    void moveTo(std::size_t index);

    Encoding m_encoding = Encoding::Utf8;
    std::array<std::uint8_t, 256> m_widths{};
    std::string m_bytes; ///< After the mark.
    std::size_t m_markLength = 0;
    bool m_isWhole = true;
    SoftBreaks m_folds;
    std::size_t m_index = 0;    ///< A place in `m_bytes`,
    std::size_t m_position = 0; ///< and the same place in the shown text, were it not folded.
};

} // namespace welkin
