#pragma once

#include "model/base/text/Encoding.h"

#include <vector>

namespace welkin {

struct DiffLine {
    /// A `Gap` stands between two places, and `Cut` for all that was left out as too much to read.
    enum class Kind { Same, Removed, Added, Gap, Cut };

    Kind kind;
    std::size_t number = 0; ///< In the text that it belongs to. For one of both, in `before`.
    QString text;

    bool operator==(const DiffLine&) const = default;
};

/// The lines that differ, with two around them. However large the texts, it is short and quick.
std::vector<DiffLine> diffLines(std::string_view before, std::string_view after, Encoding encoding);

} // namespace welkin
