#include "model/section/WordStream.h"

#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/Abridgement.h"
#include "model/base/text/Numbers.h"

namespace welkin::section {

WordStream::WordStream(Sources& sources, Resolver* resolver, std::size_t rootOffset)
    : m_sources(sources), m_resolver(resolver) {
    m_frames.reserve(maxDepth + 1);
    m_frames.push_back({FileId::Root, Lexer(sources.bytes(FileId::Root), rootOffset)});
}

WordStream::Step WordStream::step(IncludeCase includeCase) {
    if (isOverfull() && !m_frames.empty()) {
        m_findings.diagnostics.push_back({TypeScriptCode::TooManyValues, span().back()});
        m_frames.clear();
    }
    while (!m_frames.empty() && !readInFile()) leaveFile();
    if (m_frames.empty()) return Step::End;
    if (!wordIs("include") || !m_resolver) return Step::Word;
    if (includeCase == IncludeCase::Lower && m_word != "include") {
        m_findings.diagnostics.push_back({SceneryCode::IncludeCase, span(), {}, {{span(), "include"}}});
        return Step::Word;
    }
    enterInclude();
    return Step::Include;
}

bool WordStream::next(IncludeCase includeCase) {
    Step taken = Step::Include;
    while (taken == Step::Include) taken = step(includeCase);
    return taken == Step::Word;
}

Span WordStream::span() const {
    const Frame& frame = m_frames.back();
    return {frame.file, frame.lexer.begin(), frame.lexer.end()};
}

Token WordStream::token() {
    if (m_word.size() > longestWord) {
        m_findings.diagnostics.push_back({TypeScriptCode::TooManyValues, span().back()});
        return {.span = span(), .quoted = true, .substituted = true};
    }
    const Lexer& lexer = m_frames.back().lexer;
    return {std::string(m_word), span(), lexer.isQuoted(), m_word.data() == m_substituted.data(),
            lexer.isCutByComment()};
}

std::optional<std::size_t> WordStream::rootOffset() {
    while (m_frames.size() > 1 && !m_frames.back().lexer.skipToWord()) leaveFile();
    // A word that an open quote ran to the end of the file is not over yet: more text would join it.
    if (m_frames.size() != 1 || m_frames[0].lexer.unclosed()) return std::nullopt;
    return m_frames[0].lexer.end();
}

bool WordStream::readInFile() {
    Frame& frame = m_frames.back();
    const bool found = frame.lexer.next();
    reportOverlongComment();
    if (!found) return false;
    m_word = frame.lexer.word();
    if (!frame.parameters.empty() && m_word.find("(p") != std::string_view::npos) substituteParameters();
    return true;
}

void WordStream::reportOverlongComment() {
    Frame& frame = m_frames.back();
    const std::string_view comment = frame.lexer.takeOverlongComment();
    if (comment.empty()) return;
    const auto begin = static_cast<std::size_t>(comment.data() - m_sources.bytes(frame.file).data());
    const Patch fix{{frame.file, begin, begin + comment.size()},
                    QByteArray(comment.data(), std::ssize(comment)).replace('\r', "\r\n").toStdString()};
    m_findings.diagnostics.push_back(
        {SceneryCode::CommentHidesLines, {frame.file, begin, begin + comment.find('\r')}, {}, {fix}});
}

void WordStream::substituteParameters() {
    // Parameters that double at each level of includes would fill the memory, were their length not limited.
    const std::vector<std::string>& parameters = m_frames.back().parameters;
    std::string_view rest = m_word;
    m_substituted.clear();
    for (std::size_t open = 0;
         (open = rest.find("(p")) != std::string_view::npos && m_substituted.size() < longestWord;) {
        const std::size_t close = rest.find_first_not_of("0123456789", open + 2);
        const bool isParameter = close != std::string_view::npos && close > open + 2 && rest[close] == ')';
        m_substituted += rest.substr(0, isParameter ? open : open + 2);
        if (isParameter) {
            const float number = leadingNumber(rest.substr(open + 2));
            const bool given = number >= 1 && number <= static_cast<float>(parameters.size());
            m_substituted += given ? std::string_view(parameters[static_cast<std::size_t>(number) - 1]) : "none";
        }
        rest.remove_prefix(isParameter ? close + 1 : open + 2);
    }
    m_word = m_substituted.append(rest);
}

void WordStream::leaveFile() {
    reportOverlongComment();
    const Frame& frame = m_frames.back();
    if (const auto& unclosed = frame.lexer.unclosed()) {
        const bool isQuote = unclosed->kind == Lexer::Unclosed::Kind::Quote;
        m_findings.diagnostics.push_back({isQuote ? SceneryCode::UnclosedQuote : SceneryCode::UnclosedComment,
                                          {frame.file, unclosed->begin, unclosed->begin + (isQuote ? 1 : 2)}});
    }
    m_frames.pop_back();
}

void WordStream::enterInclude() {
    Diagnostics& diagnostics = m_findings.diagnostics;
    const Span keyword = span();
    if (!readInFile()) return diagnostics.push_back({SceneryCode::UnclosedInclude, keyword});
    const Token name = token();
    std::vector<std::string> parameters;
    bool closed = false;
    while (!isOverfull() && readInFile() && !(closed = m_word == "end")) {
        if (wordIs("end"))
            diagnostics.push_back({SceneryCode::IncludeEndCase, span(), {fromUtf8(m_word)}, {{span(), "end"}}});
        parameters.emplace_back(m_word);
        if (parameters.size() > maxKept) keep(parameters.size());
    }
    if (!closed) diagnostics.push_back({SceneryCode::UnclosedInclude, keyword});

    const auto file = m_resolver->resolve(name.text, name.span.file, m_sources);
    if (!file)
        return diagnostics.push_back(
            {SceneryCode::MissingInclude, name.span, {m_sources.excerpt(name.text, name.span.file)}});
    if (m_includeCount > maxIncludes) return;
    if (auto refusal = refusalOf(*file, name)) return diagnostics.push_back(std::move(*refusal));
    if (m_findings.includes.empty() || m_findings.includes.back() != *file) m_findings.includes.push_back(*file);
    m_frames.push_back({*file, Lexer(m_sources.bytes(*file)), std::move(parameters)});
}

std::optional<Diagnostic> WordStream::refusalOf(FileId file, const Token& name) {
    m_includedBytes += m_sources.bytes(file).size();
    if (const auto& abridgement = m_sources[file].abridgement) m_bytesOnDisk += abridgement->stamp.size;
    const bool isTooMuchTerrain = m_bytesOnDisk > std::uint64_t{maxMegabytesOnDisk} << 20;
    if (++m_includeCount > maxIncludes || m_includedBytes > maxMegabytes << 20 || isTooMuchTerrain) {
        m_includeCount = maxIncludes + 1;
        return Diagnostic{
            SceneryCode::TooManyIncludes,
            name.span,
            {QString::number(maxIncludes), QString::number(isTooMuchTerrain ? maxMegabytesOnDisk : maxMegabytes)}};
    }
    if (std::ranges::count(m_frames, file, &Frame::file) > 0)
        return Diagnostic{SceneryCode::IncludeLoop, name.span, {m_sources.excerpt(name.text, name.span.file)}};
    if (m_frames.size() > maxDepth)
        return Diagnostic{SceneryCode::IncludesTooDeep, name.span, {QString::number(maxDepth)}};
    return std::nullopt;
}

void WordStream::keepWord(Tokens& words) {
    words.push_back(token());
    // A report is one word, but is read group by group.
    keep(1 + words.back().text.size() / 16);
}

} // namespace welkin::section
