#include "model/ground/store/TileMaker.h"

#include "model/ground/shapes/Filler.h"
#include "model/ground/shapes/SampledTerrain.h"
#include "model/ground/shapes/TrackShapes.h"
#include "model/ground/store/Bytes.h"

namespace welkin::ground {
namespace {

Bounds boundsOf(const StoredGround& ground) {
    Bounds bounds = ground.terrain.bounds;
    for (const Track& track : ground.reading->route.tracks)
        for (const Path& path : track.paths)
            for (const Point& point : {path.start, path.startControl, path.endControl, path.end}) bounds.include(point);
    return bounds;
}

Plain plainOf(const StoredGround& ground, const Bounds& bounds) {
    std::vector<Point> known = footingsOf(ground.reading->route);
    known.insert(known.end(), ground.terrain.rim.begin(), ground.terrain.rim.end());
    return {known, bounds.isEmpty() ? 0 : bounds.low.y};
}

} // namespace

std::size_t Tile::triangles(bool withLaid) const {
    std::size_t count = withLaid && laid ? laid->triangles() : 0;
    for (const auto& piece : land) count += piece->triangles();
    return count;
}

TileMaker::TileMaker(const StoredGround& ground)
    : m_reading(ground.reading), m_bounds(boundsOf(ground)), m_terrain(ground.file, ground.terrain.nodes),
      m_plain(plainOf(ground, m_bounds)) {
    for (const Track& track : m_reading->route.tracks) {
        if (!track.isVisible) continue;
        for (const Path& path : track.paths) m_paths.push_back({&track, &path, areaOf(track, path)});
    }
}

Tile TileMaker::makeRoot() const {
    Tile everything;
    for (const Tile::TrackPath& path : m_paths) everything.paths.push_back(&path);
    for (const Wire& wire : m_reading->route.wires) everything.wires.push_back(&wire);
    return makeChild(everything, {});
}

Tile TileMaker::makeChild(const Tile& parent, const TileKey& key) const {
    Tile tile{key};
    const Area area = key.area();
    const Area reach = area.grownBy(earthworksReach(key.size()));
    std::vector<Stretch> stretches;
    for (const Tile::TrackPath* each : parent.paths) {
        if (!each->area.meets(reach)) continue;
        const std::size_t before = stretches.size();
        addStretches(stretches, *each->track, *each->path, reach, key.size());
        if (stretches.size() > before) tile.paths.push_back(each);
    }
    PieceBuilder laid(key, Piece::Layer::Laid);
    addTracks(laid, key, stretches);
    for (const Wire* wire : parent.wires) {
        if (!areaOf(wire->contactStart, wire->contactEnd, wire->messengerStart, wire->messengerEnd).meets(area))
            continue;
        tile.wires.push_back(wire);
        addWire(laid, key, *wire);
    }
    tile.laid = laid.finish();

    const TerrainNode* node = m_terrain.find(key);
    tile.isSampled = node && !node->isLeaf;
    if (tile.isSampled) {
        tile.land.push_back(makeSampledTerrain(key, m_terrain.samplesOf(*node), m_plain, stretches));
    } else {
        tile.terrain = node ? ExactTerrain(m_terrain.leafOf(*node)).within(key) : parent.terrain.within(key);
        const std::shared_ptr<const Piece> terrain = tile.terrain.pieceFor(key);
        tile.land.push_back(terrain);
        tile.land.push_back(makeFiller(key, tile.terrain, terrain.get(), m_plain, stretches));
    }

    std::erase(tile.land, nullptr);
    const auto include = [&](const Piece& piece) {
        tile.bounds.include(piece.bounds.low);
        tile.bounds.include(piece.bounds.high);
    };
    for (const auto& piece : tile.land) include(*piece);
    if (tile.laid) include(*tile.laid);
    return tile;
}

double TileMaker::heightAt(const Place& place, double spacing) const {
    try {
        if (const std::optional<double> height = m_terrain.heightAt(place, spacing)) return *height;
    } catch (const DamagedCache&) {
        // The window asks this. It is the picture that reports the damage.
    }
    const Area world = TileKey().area();
    return m_plain.heightAt(world.holds(place) ? place : world.low);
}

} // namespace welkin::ground
