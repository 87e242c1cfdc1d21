#include "model/ground/store/Tiles.h"

#include "model/ground/store/Sight.h"

namespace welkin::ground {
namespace {

/// Up to 200 MB.
constexpr qsizetype mostRecentTriangles = 1000000;
/// One tile that is too dear must not hold back all the others.
constexpr int mostRefusals = 4;

bool gainsFromSplitting(const Tile& tile, double apparentSize) {
    // Further off, its cells are smaller than a pixel.
    if (tile.isSampled) return apparentSize > 1. / 6;
    const bool isBare = tile.paths.empty() && tile.wires.empty();
    return apparentSize > 1 && tile.key.size() > (isBare ? 256 : TileKey::smallestSize);
}

std::vector<TileKey> childrenInSight(const Tile& parent, const Sight& sight) {
    // Beds reach over the edge, and the parent may have missed a peak.
    const double margin = parent.key.size() / 16;
    std::vector<TileKey> keys;
    for (const TileKey& key : parent.key.children()) {
        const Area area = key.area().grownBy(margin + 8);
        const Bounds box{{area.low.x, parent.bounds.low.y - margin, area.low.y},
                         {area.high.x, parent.bounds.high.y + margin + 8, area.high.y}};
        if (sight.sees(box)) keys.push_back(key);
    }
    return keys;
}

} // namespace

Tiles::Tiles(const StoredGround& ground)
    : m_maker(ground), m_reading(ground.reading), m_hasLeftOut(ground.terrain.hasLeftOut),
      m_recent(mostRecentTriangles) {}

std::optional<std::vector<Tiles::SharedTile>> Tiles::childrenOf(const Tile& parent, const std::vector<TileKey>& keys,
                                                                std::size_t& allowance) {
    std::vector<SharedTile> children;
    for (const TileKey& key : keys) {
        if (const SharedTile* known = m_recent.object(key.number())) {
            children.push_back(*known);
            continue;
        }
        if (allowance == 0) return std::nullopt;
        --allowance;
        const SharedTile& made = children.emplace_back(std::make_shared<const Tile>(m_maker.makeChild(parent, key)));
        constexpr std::size_t overhead = 50;
        m_recent.insert(key.number(), new SharedTile(made), made->triangles + made->paths.size() / 8 + overhead);
    }
    return children;
}

Selection Tiles::select(const View& view) {
    const std::scoped_lock lock(m_mutex);
    if (!m_root) m_root = std::make_shared<const Tile>(m_maker.makeRoot());
    const Sight sight(view);
    std::vector<SharedTile> chosen;
    std::multimap<double, SharedTile, std::greater<>> toSplit;
    const auto take = [&](const SharedTile& tile) {
        const double apparentSize = sight.zoom() * tile->key.size() / (sight.distanceTo(tile->bounds) + 1);
        if (gainsFromSplitting(*tile, apparentSize))
            toSplit.emplace(apparentSize, tile);
        else
            chosen.push_back(tile);
    };
    take(m_root);

    Selection selection;
    std::size_t triangles = m_root->triangles;
    std::size_t allowance = view.mostNewTiles;
    int refusals = 0;
    while (!toSplit.empty()) {
        const SharedTile parent = toSplit.extract(toSplit.begin()).mapped();
        std::optional<std::vector<SharedTile>> children;
        if (refusals < mostRefusals) {
            children = childrenOf(*parent, childrenInSight(*parent, sight), allowance);
            if (!children) selection.isComplete = false;
        }
        if (!children) {
            chosen.push_back(parent);
            continue;
        }
        std::size_t after = triangles - parent->triangles;
        for (const SharedTile& child : *children) after += child->triangles;
        if (after > std::max(view.triangleBudget, triangles)) {
            ++refusals;
            chosen.push_back(parent);
            continue;
        }
        triangles = after;
        std::ranges::for_each(*children, take);
    }

    std::multimap<std::pair<Piece::Layer, double>, std::shared_ptr<const Piece>> inOrder;
    for (const SharedTile& tile : chosen)
        for (const auto& piece : tile->pieces)
            inOrder.emplace(std::pair(piece->layer, sight.distanceTo(piece->bounds)), piece);
    for (auto& [order, piece] : inOrder) selection.pieces.push_back(std::move(piece));
    return selection;
}

} // namespace welkin::ground
