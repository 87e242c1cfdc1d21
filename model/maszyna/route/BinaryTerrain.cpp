#include "model/maszyna/route/BinaryTerrain.h"

#include "model/maszyna/route/Digest.h"
#include "model/maszyna/route/SkimCache.h"

#include <QDataStream>

#include <limits>

namespace welkin::scenery {
namespace {

/// All is little-endian. A file is sections of 1 km, each with shapes of its own and with 16 cells of shapes and lines.
class BinaryReader {
public:
    BinaryReader(QIODevice& file, const std::function<bool(const BinaryShape&)>& onShape)
        : m_file(file), m_onShape(onShape) {}

    BinaryVerdict read() {
        m_verdict.isKnown = m_file.read(8) == "EU07SBT2";
        if (m_verdict.isKnown) readList(&BinaryReader::readSection);
        return m_verdict;
    }

private:
    static constexpr qint64 boundsSize = 3 * 8 + 4;
    static constexpr qint64 flagSize = 2;
    static constexpr qint64 lightingSize = 48; ///< Three colours.
    static constexpr qint64 vertexSize = 32;   ///< Floats: its place, its normal and two for the texture.
    static constexpr qint64 userDataSize = 16;

    void noteFault(qint64 offset) {
        if (!m_verdict.brokenAt) m_verdict.brokenAt = offset;
    }

    void giveUp() {
        if (!m_isOver) noteFault(m_file.pos());
        m_isOver = true;
    }

    void skip(qint64 size) {
        if (!m_isOver && m_file.skip(size) != size) giveUp();
    }

    /// 0 once the reading is over.
    template <typename Number>
    Number take() {
        std::array<char, sizeof(Number)> bytes{};
        if (!m_isOver && m_file.read(bytes.data(), sizeof(Number)) != sizeof(Number)) giveUp();
        return m_isOver ? 0 : qFromLittleEndian<Number>(bytes.data());
    }

    std::string takeName() {
        constexpr std::size_t longest = 4096;
        std::string name;
        while (const auto byte = take<char>()) {
            name += byte;
            if (name.size() > longest) giveUp();
        }
        return name;
    }

    void readList(void (BinaryReader::*readItem)()) {
        for (auto left = take<quint32>(); left > 0 && !m_isOver; --left) (this->*readItem)();
    }

    void readSection() {
        constexpr int cells = 16;
        skip(4 + 4 + boundsSize); // With its index and its size.
        readList(&BinaryReader::readShape);
        for (int cell = 0; cell < cells; ++cell) {
            skip(boundsSize);
            readList(&BinaryReader::readShape);
            readList(&BinaryReader::readShape); // The translucent ones.
            readList(&BinaryReader::skipLines);
        }
    }

    void skipLines() {
        takeName();
        skip(boundsSize + 8 + 8 + flagSize + 4 + lightingSize + 8 + 8 + 8); // Range, visibility, width and origin.
        skip(take<quint32>() * vertexSize);
    }

    void readShape() {
        takeName();
        skip(boundsSize + 8);
        const bool hasRange = take<double>() < std::numeric_limits<double>::max();
        skip(flagSize + flagSize); // Whether it is visible, and translucent.
        const qint64 stride = vertexSize + (take<quint16>() == 1 ? userDataSize : 0);
        const std::string material = takeName();
        skip(lightingSize);
        glm::dvec3 origin(0);
        for (int axis = 0; axis < 3; ++axis) origin[axis] = take<double>();
        constexpr qint64 verticesAtOnce = 3072;
        for (qint64 left = take<quint32>(); left > 0 && !m_isOver; left -= verticesAtOnce) {
            takeTriangles(std::min(left, verticesAtOnce), stride, origin);
            if (!m_onShape({material, hasRange, m_triangles})) m_isOver = true;
        }
    }

    void takeTriangles(qint64 vertices, qint64 stride, const glm::dvec3& origin) {
        const qint64 begin = m_file.pos();
        const QByteArray bytes = m_file.read(vertices * stride);
        m_triangles.clear();
        for (qint64 at = 0; at + 3 * stride <= bytes.size();) {
            Corners corners{};
            for (glm::dvec3& corner : corners) {
                glm::vec3 offset(0);
                qFromLittleEndian<float>(bytes.data() + at, 3, &offset);
                corner = origin + glm::dvec3(offset);
                at += stride;
            }
            if (!std::ranges::all_of(corners, isInWorld))
                noteFault(begin + at - 3 * stride);
            else if (!isDegenerate(corners))
                m_triangles.push_back(corners);
        }
        if (bytes.size() < vertices * stride) giveUp();
    }

    QIODevice& m_file;
    const std::function<bool(const BinaryShape&)>& m_onShape;
    BinaryVerdict m_verdict;
    bool m_isOver = false;
    std::vector<Corners> m_triangles;
};

} // namespace

BinaryVerdict readBinaryTerrain(QIODevice& file, const std::function<bool(const BinaryShape&)>& onShape) {
    return BinaryReader(file, onShape).read();
}

BinaryTerrain inspectBinaryTerrain(const QString& path) {
    QFile file;
    BinaryTerrain terrain{path, openStamped(file, path)};
    if (terrain.stamp.size < 0) return terrain;
    constexpr qint64 sound = -1;
    if (const std::optional<QByteArray> note = recallNote(path, terrain.stamp)) {
        qint64 brokenAt = sound;
        quint64 digest = 0;
        QDataStream(*note) >> terrain.verdict.isKnown >> brokenAt >> digest;
        if (brokenAt != sound) terrain.verdict.brokenAt = brokenAt;
        terrain.digest = digest;
        return terrain;
    }
    Digest digest;
    terrain.verdict = readBinaryTerrain(file, [&](const BinaryShape& shape) {
        digest.addBytes(shape.material);
        digest.add(shape.hasRange ? 1 : 0);
        for (const Corners& corners : shape.triangles)
            for (const glm::dvec3& corner : corners)
                for (const double each : {corner.x, corner.y, corner.z}) digest.addNumber(each);
        return true;
    });
    terrain.digest = digest.value();
    QByteArray note;
    QDataStream(&note, QIODevice::WriteOnly)
        << terrain.verdict.isKnown << terrain.verdict.brokenAt.value_or(sound) << quint64{terrain.digest};
    keepNote(path, terrain.stamp, note);
    return terrain;
}

} // namespace welkin::scenery
