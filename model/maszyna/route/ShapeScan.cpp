#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/maszyna/route/GeometryListener.h"
#include "model/maszyna/route/GeometryScan.h"

namespace welkin::scenery {
namespace {

/// [material … endmaterial] TEXTURE, then X Y Z NX NY NZ U V and one word for each vertex.
class ShapeScanner {
public:
    ShapeScanner(WordStream& stream, GeometryScan& scan, ShapeKind kind)
        : m_stream(stream), m_listener(scan.listener), m_kind(kind),
          m_words(stream, scan, {typeNames.at(static_cast<std::size_t>(kind)), "endtri"}) {}

    void scan(bool hasRange) {
        if (!m_listener.wantsShapes(m_stream.span().file) || !takeMaterial()) return m_words.skipRest();
        m_listener.beginShape(m_stream.word(), hasRange);
        while (!m_words.isOver()) takeVertex();
        const bool isWhole = m_kind == ShapeKind::Triangles ? m_count % 3 == 0 : m_count >= 3;
        if (m_words.isClosed() && !isWhole) m_words.report(RouteCode::IncompleteTriangle, m_stream.span());
    }

    static constexpr std::array<std::string_view, 3> typeNames{"triangles", "triangle_strip", "triangle_fan"};

private:
    static constexpr std::size_t vertexLength = 8;

    bool takeMaterial() {
        if (!m_words.takeWord()) return false;
        if (!m_stream.wordIs("material")) return true;
        while (!m_stream.wordIs("endmaterial")) {
            m_stream.skipPlainNumbers();
            if (!m_words.takeWord()) return false;
        }
        return m_words.takeWord();
    }

    /// A broken vertex ends at the next `end`, where the game would count eight words whatever they are.
    void takeVertex() {
        glm::dvec3 position(0);
        bool isPlaced = true;
        std::size_t length = 0;
        for (;; ++length) {
            if (length < 3 && m_stream.takePlainNumber(position[static_cast<int>(length)])) continue;
            if (length >= 3) length += m_stream.skipPlainNumbers();
            if (!m_words.next() || m_stream.wordIs("end")) break;
            if (m_stream.wordIs("node")) {
                m_words.report(RouteCode::MissingNodeEnd, m_stream.span(), {"endtri"});
                return m_words.skipRest();
            }
            const std::optional<double> number = exactNumber(m_stream.word());
            if (!number && length == vertexLength) break;
            const bool isSound = number && (length >= 3 || std::abs(*number) <= worldReach);
            if (!isSound) m_words.reportWord(RouteCode::BadCoordinate);
            if (length >= 3) continue;
            position[static_cast<int>(length)] = number.value_or(0);
            isPlaced &= isSound;
        }
        if (m_words.isOver() && !m_words.isClosed()) return;
        if (length != vertexLength) m_words.report(RouteCode::VertexLength, m_stream.span(), {QString::number(length)});
        addVertex(isPlaced && length == vertexLength ? std::optional(position) : std::nullopt);
    }

    void addVertex(const std::optional<glm::dvec3>& vertex) {
        const std::size_t index = m_kind == ShapeKind::Triangles ? m_count % 3 : m_count;
        ++m_count;
        if (index < 2) {
            (index == 0 ? m_first : m_second) = vertex;
            return;
        }
        if (m_first && m_second && vertex) {
            Corners corners{*m_first, *m_second, *vertex};
            // The game drops the new vertex with the triangle.
            if (isDegenerate(corners)) return;
            if (m_kind == ShapeKind::Strip && index % 2 == 1) std::swap(corners[0], corners[1]);
            m_listener.addTriangle(corners);
        }
        if (m_kind == ShapeKind::Strip) m_first = m_second;
        m_second = vertex;
    }

    WordStream& m_stream;
    GeometryListener& m_listener;
    ShapeKind m_kind;
    NodeWords m_words;
    std::size_t m_count = 0;
    std::optional<glm::dvec3> m_first; ///< Nothing where it is broken.
    std::optional<glm::dvec3> m_second;
};

} // namespace

std::optional<ShapeKind> shapeKindNamed(std::string_view type) {
    for (std::size_t index = 0; index < ShapeScanner::typeNames.size(); ++index)
        if (ascii::sameWord(type, ShapeScanner::typeNames[index])) return static_cast<ShapeKind>(index);
    return std::nullopt;
}

void scanShape(WordStream& stream, GeometryScan& scan, ShapeKind kind, bool hasRange) {
    ShapeScanner(stream, scan, kind).scan(hasRange);
}

} // namespace welkin::scenery
