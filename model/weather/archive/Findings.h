#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin::archive {

struct Finding {
    std::size_t line; ///< From 1.
    Diagnostic diagnostic;

    bool operator==(const Finding&) const = default;
};

/// What is worth saying about the lines of a text. Past a few hundred, findings are only counted.
class Findings {
public:
    void add(std::size_t line, Code code, QStringList arguments = {});
    /// With an excerpt of `text` for its argument.
    void about(std::size_t line, Code code, std::string_view text);
    void append(const Findings& others);

    /// In the order of their lines, and then one for those that were only counted.
    std::vector<Finding> list() const;

private:
    std::vector<Finding> m_kept;
    std::size_t m_further = 0;
};

} // namespace welkin::archive
