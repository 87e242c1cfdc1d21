#include "model/maszyna/route/Skimmer.h"

#include "model/maszyna/route/Digest.h"
#include "model/maszyna/route/GeometryListener.h"
#include "model/maszyna/route/GeometryScan.h"

namespace welkin::scenery {
namespace {

/// In blocks of a fixed size, which the compiler turns into vector instructions.
std::size_t lineBreaksIn(std::string_view text) {
    constexpr std::size_t blockSize = 128;
    std::size_t count = 0;
    for (; text.size() >= blockSize; text.remove_prefix(blockSize)) {
        std::uint8_t inBlock = 0;
        for (std::size_t at = 0; at < blockSize; ++at) inBlock += text[at] == '\n' ? 1 : 0;
        count += inBlock;
    }
    return count + std::ranges::count(text, '\n');
}

/// Checks one node. Its digest leaves out what lies between the lines, so that line ends do not count.
class NodeSkim {
public:
    enum class Verdict { Sound, Other, CutOff };

    /// The lexer has just taken the word `node`.
    explicit NodeSkim(Lexer& lexer) : m_lexer(lexer) {}

    Verdict run() {
        const std::optional<ShapeKind> kind = takeType();
        if (kind && takeMaterial() && takeVertices(*kind)) return Verdict::Sound;
        // A node after a broken one is part of it, unless an `endtri` comes between.
        while (kind && !m_isCutOff && !isAt("endtri")) next();
        return m_isCutOff ? Verdict::CutOff : Verdict::Other;
    }

    const Digest& digest() const { return m_digest; }
    std::size_t vertices() const { return m_vertices; }

private:
    bool isAt(std::string_view word) const { return m_word == word || ascii::sameWord(m_word, word); }

    bool next() {
        m_isCutOff = !m_lexer.next();
        m_word = m_lexer.word();
        return !m_isCutOff;
    }

    bool nextPlainWord() {
        return next() && !m_lexer.isQuoted() && m_word.find('(') == std::string_view::npos && !isAt("include") &&
               !isAt("endtri");
    }

    std::size_t takeNumbers() {
        const PlainNumbers numbers = m_lexer.skipPlainNumbers();
        m_digest.addBytes(numbers.text);
        return numbers.count;
    }

    /// RANGE RANGE NAME TYPE
    std::optional<ShapeKind> takeType() {
        std::size_t taken = takeNumbers();
        for (; taken < 3; ++taken)
            if (!nextPlainWord()) return std::nullopt;
        if (taken > 3 || !next()) return std::nullopt;
        const std::optional<ShapeKind> kind = shapeKindNamed(m_word);
        if (kind) m_digest.add(static_cast<std::uint64_t>(*kind));
        return kind;
    }

    bool takeMaterial() {
        if (!nextPlainWord()) return false;
        if (isAt("material")) {
            while (!isAt("endmaterial")) {
                m_lexer.skipPlainNumbers();
                if (!nextPlainWord()) return false;
            }
            if (!nextPlainWord()) return false;
        }
        m_digest.addBytes(m_word);
        return true;
    }

    bool takeVertices(ShapeKind kind) {
        constexpr std::size_t vertexLength = 8;
        for (std::size_t length = 0;;) {
            length += takeNumbers();
            if (!next()) return false;
            const bool isLast = isAt("endtri");
            if (isLast || isAt("end")) {
                if (length != vertexLength) return false;
                length = 0;
                ++m_vertices;
                if (isLast) return kind == ShapeKind::Triangles ? m_vertices % 3 == 0 : m_vertices >= 3;
            } else {
                const std::optional<double> number = exactNumber(m_word);
                if (!number || (length < 3 && std::abs(*number) > worldReach)) return false;
                m_digest.addNumber(*number);
                ++length;
            }
        }
    }

    Lexer& m_lexer;
    std::string_view m_word;
    Digest m_digest;
    std::size_t m_vertices = 0;
    bool m_isCutOff = false;
};

class Skimmer {
public:
    /// Takes the whole statements of the text that begins where the last call left off, and tells how long they are.
    std::size_t skim(std::string_view text) {
        static constexpr ByteFilter ofNode("d");
        Lexer lexer(text);
        std::size_t done = 0;
        while (lexer.next() && !lexer.unclosed()) {
            const std::size_t begin = lexer.begin();
            if (!lexer.takeOverlongComment().empty()) closeRun();
            NodeSkim node(lexer);
            const auto verdict = ascii::sameWord(lexer.word(), "node") ? node.run() : NodeSkim::Verdict::Other;
            if (verdict == NodeSkim::Verdict::CutOff || lexer.unclosed()) break;
            const std::size_t end = lexer.end();
            if (lexer.takeOverlongComment().empty() && verdict == NodeSkim::Verdict::Sound) {
                addToRun(node, text.substr(0, end), m_run.items > 0 ? done : begin);
            } else {
                closeRun();
                lexer.skipWordsWithout(ofNode);
            }
            done = end;
        }
        countLines();
        m_offset += static_cast<qint64>(done);
        return done;
    }

    qint64 keptSoFar() const { return m_offset - m_omitted; }

    std::vector<Omission> finish() {
        closeRun();
        return std::move(m_omissions);
    }

private:
    /// The run grows by `text`, from `begin` on.
    void addToRun(const NodeSkim& node, std::string_view text, std::size_t begin) {
        // A run is read in one piece later. It is measured in vertices, which line ends do not change.
        constexpr std::size_t verticesOfRun = 12'000;
        if (m_run.items == 0) m_run.begin = m_offset + static_cast<qint64>(begin);
        text.remove_prefix(begin);
        m_uncounted =
            m_uncounted.empty() ? text : std::string_view(m_uncounted.data(), m_uncounted.size() + text.size());
        m_run.size += std::ssize(text);
        m_omitted += std::ssize(text);
        ++m_run.items;
        m_digest.append(node.digest());
        m_vertices += node.vertices();
        if (m_vertices >= verticesOfRun) closeRun();
    }

    void countLines() { m_lines += lineBreaksIn(std::exchange(m_uncounted, {})); }

    void closeRun() {
        if (m_run.items == 0) return;
        countLines();
        m_run.digest = m_digest.value();
        m_run.linesSoFar = m_lines;
        m_omissions.push_back(m_run);
        m_run = {};
        m_digest = {};
        m_vertices = 0;
    }

    std::vector<Omission> m_omissions;
    qint64 m_offset = 0;
    qint64 m_omitted = 0;
    std::uint64_t m_lines = 0;
    Omission m_run;
    std::string_view m_uncounted; ///< The end of the run, whose lines are not yet among `m_lines`.
    Digest m_digest;
    std::size_t m_vertices = 0;
};

} // namespace

std::optional<std::vector<Omission>> skimTerrain(QIODevice& file, qint64 mostKept, qint64 blockSize) {
    Skimmer skimmer;
    QByteArray pending;
    for (bool isAtEnd = false; !isAtEnd;) {
        // A node that is longer than a block is begun anew each time, so its blocks have to double.
        const qint64 held = pending.size();
        const qint64 wanted = std::max(blockSize, held);
        pending.resize(held + wanted);
        const qint64 got = file.read(pending.data() + held, wanted);
        if (got < 0) return std::nullopt;
        pending.resize(held + got);
        isAtEnd = got < wanted;
        std::string_view text = viewOf(pending);
        if (text.find('\0', held) != std::string_view::npos) return std::nullopt;
        while (!isAtEnd && !text.empty() && !isSeparator(text.back())) text.remove_suffix(1);
        pending.remove(0, static_cast<qsizetype>(skimmer.skim(text)));
        if (skimmer.keptSoFar() + pending.size() > mostKept) return std::nullopt;
    }
    return skimmer.finish();
}

} // namespace welkin::scenery
