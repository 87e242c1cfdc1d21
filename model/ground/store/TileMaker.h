#pragma once

#include "model/ground/shapes/ExactTerrain.h"
#include "model/ground/shapes/Plain.h"
#include "model/ground/store/GroundCache.h"

namespace welkin::ground {

/// A square of the ground, as it is drawn from about as far away as it is wide.
struct Tile {
    struct TrackPath {
        const Track* track;
        const Path* path;
        Area area;
    };

    TileKey key;
    std::shared_ptr<const Piece> laid;              ///< Null if nothing is.
    std::vector<std::shared_ptr<const Piece>> land; ///< The terrain and the filler.
    Bounds bounds;
    bool isSampled = false; ///< Its children have more of the terrain.

    // What lies in or near it, from which its children choose.
    ExactTerrain terrain;
    std::vector<const TrackPath*> paths;
    std::vector<const Wire*> wires;

    std::size_t triangles(bool withLaid) const;
};

/// Makes the meshes of any tile of a stored ground.
class TileMaker {
public:
    explicit TileMaker(const StoredGround& ground);

    Tile makeRoot() const;
    Tile makeChild(const Tile& parent, const TileKey& key) const;

    double heightAt(const Place& place, double spacing) const;
    const Bounds& bounds() const { return m_bounds; }

private:
    std::shared_ptr<const GroundSource::Reading> m_reading;
    Bounds m_bounds;
    Terrain m_terrain;
    Plain m_plain;
    std::vector<Tile::TrackPath> m_paths;
};

} // namespace welkin::ground
