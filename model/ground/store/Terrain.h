#pragma once

#include "model/ground/Piece.h"
#include "model/ground/shapes/HeightGrid.h"
#include "model/ground/shapes/Leaf.h"
#include "model/ground/store/BlockFile.h"

#include <QCache>

namespace welkin::ground {

/// A tile of the stored quadtree. A leaf has the author's triangles, and any other node has samples of them.
struct TerrainNode {
    static constexpr int cells = 64;

    TileKey tile;
    std::int32_t isLeaf = 0; ///< Wide, so that a node has no padding.
    Block block;
};

struct TerrainIndex {
    std::vector<TerrainNode> nodes;
    std::vector<Point> rim; ///< Along the terrain's edge, for the filler to meet.
    Bounds bounds;
    bool hasLeftOut = false;
};

QByteArray encodeSamples(const HeightGrid& grid);
/// `corners` are the leaf's points, in whole millimetres.
QByteArray encodeLeaf(const std::vector<glm::ivec3>& corners, const std::vector<Leaf::Face>& faces);

/// Reads the stored terrain, on any thread.
class Terrain {
public:
    Terrain(std::shared_ptr<const BlockFile> file, const std::vector<TerrainNode>& nodes);

    /// Null if the tile has no terrain, or lies within a leaf.
    const TerrainNode* find(const TileKey& tile) const;
    Leaf leafOf(const TerrainNode& node) const;
    HeightGrid samplesOf(const TerrainNode& node) const;

    /// Of the topmost triangle, or of samples that lie at most `spacing` apart.
    std::optional<double> heightAt(const Place& place, double spacing) const;

private:
    template <typename Value, typename Read>
    std::shared_ptr<const Value> recent(QCache<quint64, std::shared_ptr<const Value>>& cache, const TileKey& tile,
                                        Read read) const;

    std::shared_ptr<const BlockFile> m_file;
    std::map<TileKey, TerrainNode> m_nodes;

    mutable std::mutex m_mutex;
    mutable QCache<quint64, std::shared_ptr<const Leaf>> m_recentLeaves{64};
    mutable QCache<quint64, std::shared_ptr<const HeightGrid>> m_recentSamples{256};
};

} // namespace welkin::ground
