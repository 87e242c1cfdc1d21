#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/base/files/Sources.h"
#include "model/section/Token.h"

namespace welkin::section {

/// Collects what is wrong with words, for readers that may run with or without a listener.
class DiagnosticSink {
public:
    /// Hears nothing.
    DiagnosticSink() = default;
    /// `sources` is null for text that belongs to no file, which is UTF-8.
    DiagnosticSink(Diagnostics& diagnostics, const Sources* sources);

    /// It loses its fix if that lies in a quote which the earlier `diagnostics` say is never closed.
    void add(Diagnostic diagnostic) const;
    /// With the word as the message's first argument.
    void about(const Token& word, Code code, Edit fix = {}) const;
    /// Says so if `word` is several, held together by no-break spaces.
    bool aboutSpaces(const Token& word) const;
    /// Says why `word` is not the number that belongs here, if it looks like an attempt at one.
    bool aboutNumber(const Token& word) const;
    /// The number that the simulator makes of a word that has to be one.
    float numberIn(const Token& word) const;
    QString excerpt(std::string_view bytes, FileId file) const;
    const Sources* sources() const { return m_sources; }

private:
    Diagnostics* m_diagnostics = nullptr;
    const Sources* m_sources = nullptr;
    std::vector<Span> m_openQuotes;
};

} // namespace welkin::section
