#include "model/ground/store/Terrain.h"

#include "model/ground/store/Bytes.h"
#include "model/ground/store/TriangleBins.h"

namespace welkin::ground {
namespace {

std::optional<double> topOf(const Leaf& leaf, const Place& place) {
    std::optional<double> top;
    for (const Leaf::Face& face : leaf.faces) {
        const auto& [a, b, c] = face.corners;
        const auto isWest = [&](int corner) { return leaf.points[corner].x < place.x; };
        if (isWest(a) && isWest(b) && isWest(c)) continue;
        top = std::max(top, heightOver(leaf.triangleOf(face), place));
    }
    return top;
}

} // namespace

QByteArray encodeSamples(const HeightGrid& grid) {
    ByteWriter writer;
    writer.list(grid.heights);
    writer.list(grid.surfaces);
    return writer.bytes();
}

QByteArray encodeLeaf(const std::vector<Millimetres>& corners, const std::vector<Leaf::Face>& faces) {
    ByteWriter writer;
    writer.list(corners);
    writer.list(faces);
    return writer.bytes();
}

Terrain::Terrain(std::shared_ptr<const BlockFile> file, const std::vector<TerrainNode>& nodes)
    : m_file(std::move(file)) {
    for (const TerrainNode& node : nodes) m_nodes[node.tile] = node;
}

const TerrainNode* Terrain::find(const TileKey& tile) const {
    const auto found = m_nodes.find(tile);
    return found == m_nodes.end() ? nullptr : &found->second;
}

Leaf Terrain::leafOf(const TerrainNode& node) const {
    ByteReader reader(m_file->read(node.block));
    std::vector<Millimetres> corners;
    Leaf leaf;
    reader.list(corners);
    reader.list(leaf.faces);
    leaf.points.resize(corners.size());
    std::ranges::transform(corners, leaf.points.begin(), pointOf);
    return leaf;
}

HeightGrid Terrain::samplesOf(const TerrainNode& node) const {
    ByteReader reader(m_file->read(node.block));
    HeightGrid grid(node.tile, TerrainNode::cells);
    reader.list(grid.heights);
    reader.list(grid.surfaces);
    return grid;
}

template <typename Value, typename Read>
std::shared_ptr<const Value> Terrain::recent(QCache<quint64, std::shared_ptr<const Value>>& cache, const TileKey& tile,
                                             Read read) const {
    const std::scoped_lock lock(m_mutex);
    if (!cache.contains(tile.number()))
        cache.insert(tile.number(), new std::shared_ptr<const Value>(std::make_shared<const Value>(read())));
    return *cache.object(tile.number());
}

std::optional<double> Terrain::heightAt(const Place& place, double spacing) const {
    if (!TileKey().area().holds(place)) return std::nullopt;
    for (int level = TileKey::rootLevel; level >= 0; --level) {
        const TerrainNode* node = find(TileKey::at(place, level));
        if (!node) break;
        if (node->isLeaf) return topOf(*recent(m_recentLeaves, node->tile, [&] { return leafOf(*node); }), place);
        if (node->tile.size() / TerrainNode::cells > spacing) continue;
        const Metres height = recent(m_recentSamples, node->tile, [&] { return samplesOf(*node); })->heightAt(place);
        if (!std::isnan(height)) return height;
        break;
    }
    return std::nullopt;
}

} // namespace welkin::ground
