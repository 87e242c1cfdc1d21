#include "model/document/AcceptedFindings.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
#include "model/document/Document.h"
#include "model/tree/Dialect.h"

#include <QRegularExpression>

namespace welkin {
namespace {

constexpr std::string_view acceptingWord = "welkin-accept";

/// The line from its first comment on. A file without a dialect has the usual signs.
std::string_view commentOf(std::string_view line, const Dialect* dialect) {
    // A whole file may be one line, and this runs after each edit.
    constexpr std::size_t longestLine = 64 << 10;
    if (line.size() > longestLine) return {};
    const Dialect signs = dialect ? *dialect : Dialect();
    return line.substr(std::min({line.find(signs.lineComment), line.find(signs.blockCommentOpener), line.size()}));
}

/// Whatever follows the list of codes is the reason, which is for people.
void addAcceptedCodes(std::string_view comment, std::set<std::string, std::less<>>& codes) {
    static const QRegularExpression directive(fromUtf8(acceptingWord) + R"([:\s]+([\w-]+(?:\s*,\s*[\w-]+)*))",
                                              QRegularExpression::CaseInsensitiveOption);
    if (std::ranges::search(comment, acceptingWord, {}, ascii::lower).empty()) return;
    for (const QRegularExpressionMatch& match : directive.globalMatch(QString::fromLatin1(QByteArrayView(comment))))
        for (const QString& code : match.captured(1).split(u','))
            codes.insert(ascii::lowered(code.trimmed().toStdString()));
}

} // namespace

bool AcceptedFindings::has(const Diagnostic& finding) {
    if (severityOf(finding.code) == Severity::Error) return false;
    if (!m_line || !m_line->holds(finding.span.front())) readCommentsAt(finding.span);
    return m_codes.contains(nameOf(finding.code));
}

void AcceptedFindings::readCommentsAt(Span place) {
    const std::string_view text = m_document.sources().bytes(place.file);
    const Dialect* dialect = m_document.dialectOf(place.file);
    const auto startOf = [&](std::size_t offset) { return text.substr(0, offset).rfind('\n') + 1; };
    m_line = {place.file, startOf(place.begin), std::min(text.find('\n', place.begin), text.size())};
    m_codes.clear();
    addAcceptedCodes(commentOf(text.substr(m_line->begin, m_line->size()), dialect), m_codes);
    for (std::size_t below = m_line->begin, begin = 0; below > 0; below = begin) {
        begin = startOf(below - 1);
        std::string_view above = text.substr(begin, below - begin);
        above.remove_prefix(lines::skipBlanks(above, lines::markLength(above)));
        if (commentOf(above, dialect).size() < above.size()) break;
        addAcceptedCodes(above, m_codes);
    }
}

Diagnostics openFindingsOf(const Document& document) {
    AcceptedFindings accepted(document);
    Diagnostics open;
    std::ranges::copy_if(document.contents().diagnostics, std::back_inserter(open),
                         [&](const Diagnostic& each) { return !accepted.has(each); });
    return open;
}

} // namespace welkin
