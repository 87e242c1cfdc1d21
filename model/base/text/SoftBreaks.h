#pragma once

#include <string>
#include <vector>

namespace welkin {

/// Line breaks that a view shows and the file does not have. A view lays out a whole line at a time, so one of
/// megabytes would stop it for minutes.
class SoftBreaks {
public:
    /// A longer line is folded.
    static constexpr std::size_t longestLine = 1000;

    static bool areNeededIn(std::string_view utf8);

    bool empty() const { return m_positions.empty(); }
    /// How many stand before a position of the view.
    std::size_t countBefore(std::size_t position) const;
    /// The view's position for one of the text without folds.
    std::size_t folded(std::size_t position) const;
    /// A stretch of the view that starts at `position`, without its folds.
    std::string removedFrom(std::string_view shown, std::size_t position) const;

    /// Takes on a replacement in the view by text of that length, which gets no folds.
    void move(std::size_t begin, std::size_t end, std::size_t length);
    /// Likewise with folds, and returns the text to put there.
    std::string replace(std::size_t begin, std::size_t end, std::string_view utf8);

private:
    std::vector<std::size_t> m_positions; ///< In the view, ascending.
};

} // namespace welkin
