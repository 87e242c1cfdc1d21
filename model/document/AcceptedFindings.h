#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <set>

namespace welkin {

class Document;

/// Tells which findings a comment accepts: `welkin-accept` and their codes, on their line or in the comment lines right
/// above it. An error cannot be accepted. Valid until the document's next edit.
class AcceptedFindings {
public:
    explicit AcceptedFindings(const Document& document) : m_document(document) {}

    /// Cheapest for findings in the order of their places.
    bool has(const Diagnostic& finding);

private:
    void readCommentsAt(Span place);

    const Document& m_document;
    std::optional<Span> m_line;
    std::set<std::string, std::less<>> m_codes; ///< Those that are accepted on that line.
};

/// The document's findings, less those that it accepts.
Diagnostics openFindingsOf(const Document& document);

} // namespace welkin
