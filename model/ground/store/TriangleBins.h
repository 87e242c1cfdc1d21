#pragma once

#include "model/ground/Piece.h"
#include "model/ground/TileKey.h"
#include "model/ground/store/BlockFile.h"

#include <unordered_map>

namespace welkin::ground {

/// Whole millimetres east, up and north. Corners that were meant to meet are then equal.
using Millimetres = glm::ivec3;

inline Point pointOf(const Millimetres& corner) {
    return {corner.x / 1000., corner.y / 1000., corner.z / 1000.};
}

struct PackedTriangle {
    std::array<Millimetres, 3> corners;
    std::int32_t surface = 0;
};

/// Where a triangle lies on the map.
struct Footprint {
    explicit Footprint(const PackedTriangle& triangle);

    /// The neighbours of a tile's triangles count too, since they share in its normals.
    Area reachIn(double tileSize) const { return area.grownBy(std::min(extent, tileSize / 4)); }

    Area area;
    double extent; ///< Its longer side.
};

/// Sorts triangles that come in no order into squares of the map, and holds only some of them in memory.
class TriangleBins {
public:
    static constexpr int binLevel = 6;

    struct Bin {
        TileKey tile;
        std::size_t count = 0;
        std::vector<PackedTriangle> held;
        std::vector<Block> spilled;
    };

    /// Without a folder all stay in memory.
    explicit TriangleBins(QString spillFolder, std::size_t mostHeld = 1 << 20);

    void add(std::span<const Triangle> triangles);

    std::vector<const Bin*> bins() const;
    /// All in these bins, which are those within the tile, and each triangle once.
    std::vector<PackedTriangle> gather(const TileKey& tile, std::span<const Bin* const> bins) const;
    /// Those that are larger than a bin, and so are in none.
    const std::vector<PackedTriangle>& large() const { return m_large; }
    const Bounds& bounds() const { return m_bounds; }
    bool hasLeftOut() const { return m_hasLeftOut; }

private:
    void add(const PackedTriangle& triangle);
    void spill();

    QString m_spillFolder;
    std::size_t m_mostHeld;
    std::size_t m_held = 0;
    std::unique_ptr<BlockFile> m_spill;
    std::unordered_map<std::uint64_t, Bin> m_bins;
    std::vector<PackedTriangle> m_large;
    Bounds m_bounds;
    bool m_hasLeftOut = false;
};

} // namespace welkin::ground
