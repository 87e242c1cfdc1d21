#pragma once

#include "model/ground/store/Terrain.h"
#include "model/ground/store/TriangleBins.h"

#include <set>

namespace welkin::ground {

/// Cuts sorted triangles into the stored quadtree, one district at a time. A district is a bin, or several sparse ones.
class TerrainBuilder {
public:
    /// Both must outlive it.
    TerrainBuilder(const TriangleBins& bins, BlockFile& file);

    std::size_t districts() const { return m_districts.size(); }
    /// Of those that are left.
    void buildNearest(const Place& focus, const std::stop_token& stop);
    /// With the districts that have been built so far.
    TerrainIndex index();

private:
    /// Positions in a list of triangles.
    using Choice = std::vector<std::uint32_t>;

    struct Triangles {
        explicit Triangles(std::vector<PackedTriangle> triangles);
        Choice all() const;

        std::vector<PackedTriangle> list;
        std::vector<Footprint> footprints;
    };

    struct District {
        std::vector<const TriangleBins::Bin*> bins;
        Choice large;
        std::optional<HeightGrid> samples; ///< Once it is built.
    };

    void plan(const TileKey& tile, const std::vector<const TriangleBins::Bin*>& bins, const Choice& large);
    Choice within(const TileKey& tile, const Triangles& triangles, const Choice& choice);
    /// Each gives the tile's share of its parent's samples.
    HeightGrid build(const TileKey& tile, const Triangles& triangles, Choice choice, const std::stop_token& stop);
    HeightGrid writeLeaf(const TileKey& tile, const Triangles& triangles, const Choice& choice);
    HeightGrid writeSamples(const TileKey& tile, const HeightGrid& grid, std::vector<TerrainNode>& nodes);
    std::optional<HeightGrid> joinDistricts(const TileKey& tile, std::vector<TerrainNode>& nodes);

    const TriangleBins& m_bins;
    BlockFile& m_file;
    Triangles m_large;
    std::map<TileKey, District> m_districts;
    std::set<TileKey> m_aboveDistricts;
    TerrainIndex m_index;
};

} // namespace welkin::ground
