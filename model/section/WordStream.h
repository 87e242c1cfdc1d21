#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/document/Resolver.h"
#include "model/section/Lexer.h"
#include "model/section/Token.h"

namespace welkin::section {

/// The words of a scenery, with its includes spliced in.
class WordStream {
public:
    static constexpr std::size_t maxDepth = 64;
    static constexpr std::size_t maxIncludes = 2'000'000;
    static constexpr std::size_t maxMegabytes = 1024;
    /// With what abridged files have left on the disk.
    static constexpr std::size_t maxMegabytesOnDisk = 8192;
    static constexpr std::size_t maxKept = 500'000;
    static constexpr std::size_t longestWord = 1 << 16;

    enum class Step { Word, Include, End };
    /// Inside a weather section the simulator knows `include` in lower case only.
    enum class IncludeCase { Any, Lower };

    /// What the stream met since it was last asked.
    struct Findings {
        Diagnostics diagnostics;
        std::vector<FileId> includes;
    };

    /// Without a resolver, `include` is a word like any other.
    WordStream(Sources& sources, Resolver* resolver, std::size_t rootOffset);

    /// Takes a word, or a whole include statement.
    Step step(IncludeCase includeCase = IncludeCase::Any);
    bool next(IncludeCase includeCase = IncludeCase::Any);
    /// Only after a word was taken, and only as far as its file goes.
    void skipWordsWithout(const ByteFilter& filter) { m_frames.back().lexer.skipWordsWithout(filter); }
    /// Likewise. They leave `word` as it is.
    bool takePlainNumber(double& value) { return !m_frames.empty() && m_frames.back().lexer.takePlainNumber(value); }
    std::size_t skipPlainNumbers() { return m_frames.back().lexer.skipPlainNumbers().count; }

    /// The one that the word stands in.
    const SourceFile& file() const { return m_sources[m_frames.back().file]; }
    std::string_view word() const { return m_word; }
    bool wordIs(std::string_view keyword) const { return ascii::sameWord(m_word, keyword); }
    Span span() const;
    /// One that is too long is reported, and has no text.
    Token token();
    /// Counts words and findings that stay in memory. Past their limit, the stream ends with an error.
    void keep(std::size_t count) { m_kept += count; }

    /// Adds the word that was just taken to those of a section, and counts it.
    void keepWord(Tokens& words);
    /// How far the root file is read, or nothing while an include has words left.
    std::optional<std::size_t> rootOffset();
    /// Moves on in the root file, where no include is open.
    void goOnFrom(std::size_t rootOffset) { m_frames.back().lexer = Lexer(m_sources.bytes(FileId::Root), rootOffset); }
    Findings& findings() { return m_findings; }

private:
    struct Frame {
        FileId file;
        Lexer lexer;
        std::vector<std::string> parameters;
    };

    bool readInFile();
    void reportOverlongComment();
    void substituteParameters();
    void leaveFile();
    bool isOverfull() const { return m_kept + m_findings.diagnostics.size() > maxKept; }
    void enterInclude();
    std::optional<Diagnostic> refusalOf(FileId file, const Token& name);

    Sources& m_sources;
    Resolver* m_resolver;
    std::vector<Frame> m_frames;
    std::string_view m_word;
    std::string m_substituted;
    std::size_t m_includeCount = 0;
    std::size_t m_includedBytes = 0;
    std::uint64_t m_bytesOnDisk = 0;
    std::size_t m_kept = 0;
    Findings m_findings;
};

} // namespace welkin::section
