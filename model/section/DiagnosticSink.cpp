#include "model/section/DiagnosticSink.h"

#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/files/PlainText.h"
#include "model/base/text/Numbers.h"

namespace welkin::section {

DiagnosticSink::DiagnosticSink(Diagnostics& diagnostics, const Sources* sources)
    : m_diagnostics(&diagnostics), m_sources(sources) {
    for (const Diagnostic& each : diagnostics)
        if (each.code == SceneryCode::UnclosedQuote) m_openQuotes.push_back(each.span);
}

void DiagnosticSink::add(Diagnostic diagnostic) const {
    if (!m_diagnostics) return;
    const auto isSwallowed = [this](const Patch& patch) {
        return std::ranges::any_of(
            m_openQuotes, [&](Span quote) { return quote.file == patch.span.file && quote.begin < patch.span.end; });
    };
    if (std::ranges::any_of(diagnostic.fix, isSwallowed)) diagnostic.fix.clear();
    m_diagnostics->push_back(std::move(diagnostic));
}

void DiagnosticSink::about(const Token& word, Code code, Edit fix) const {
    if (!m_diagnostics) return;
    const bool isMisread =
        code == SectionCode::UnknownWord || code == SectionCode::UnknownGenus || code == SectionCode::NotANumber;
    if (isMisread && aboutSpaces(word)) return;
    add({code, word.span, {excerpt(word.text, word.span.file)}, word.substituted ? Edit() : std::move(fix)});
}

bool DiagnosticSink::aboutSpaces(const Token& word) const {
    if (!m_sources || word.text.find('\xA0') == std::string::npos) return false;
    const Encoding encoding = (*m_sources)[word.span.file].encoding;
    if (withPlainSpaces(word.text, encoding) == word.text) return false;
    about(word, SectionCode::NoBreakSpace, {{word.span, withPlainSpaces(m_sources->bytes(word.span), encoding)}});
    return true;
}

bool DiagnosticSink::aboutNumber(const Token& word) const {
    std::string withPoint = word.text;
    std::ranges::replace(withPoint, ',', '.');
    if (parseNumber(withPoint)) {
        add({SectionCode::DecimalComma,
             word.span,
             {fromUtf8(word.text), fromUtf8(withPoint)},
             word.substituted ? Edit() : Edit{{word.span, withPoint}}});
        return true;
    }
    const std::size_t digit = word.text.find_first_not_of("+-.");
    if (digit == std::string::npos || !ascii::isDigit(word.text[digit])) return false;
    about(word, SectionCode::NotANumber);
    return true;
}

float DiagnosticSink::numberIn(const Token& word) const {
    if (!parseNumber(word.text) && !aboutNumber(word)) about(word, SectionCode::NotANumber);
    return leadingNumber(word.text);
}

QString DiagnosticSink::excerpt(std::string_view bytes, FileId file) const {
    return m_sources ? m_sources->excerpt(bytes, file) : excerptOf(bytes);
}

} // namespace welkin::section
