#include "model/ground/store/Tiles.h"

#include "model/ground/store/ViewFrustum.h"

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

std::vector<TileKey> childrenInSight(const Tile& parent, const ViewFrustum& sight) {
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

struct Candidate {
    std::shared_ptr<const Tile> tile;
    bool withLaid;       ///< Otherwise a tile above it has its tracks.
    double apparentSize; ///< Its size over its distance.
};

/// The pieces that are settled, and the tiles that may yet be split.
class Choice {
public:
    explicit Choice(const ViewFrustum& sight) : m_sight(sight) {}

    void offer(const std::shared_ptr<const Tile>& tile, bool withLaid) {
        const double apparentSize = m_sight.zoom() * tile->key.size() / (m_sight.distanceTo(tile->bounds) + 1);
        const Candidate candidate{tile, withLaid, apparentSize};
        if (gainsFromSplitting(*tile, apparentSize))
            m_open.emplace(apparentSize, candidate);
        else
            keep(candidate);
    }

    std::optional<Candidate> takeCoarsest() {
        if (m_open.empty()) return std::nullopt;
        return m_open.extract(m_open.begin()).mapped();
    }

    void keep(const Candidate& candidate) {
        if (candidate.withLaid) keep(candidate.tile->laid);
        for (const auto& piece : candidate.tile->land) keep(piece);
    }

    void keep(const std::shared_ptr<const Piece>& piece) {
        if (piece) m_kept.emplace(std::pair(piece->layer, m_sight.distanceTo(piece->bounds)), piece);
    }

    std::vector<std::shared_ptr<const Piece>> finish() {
        while (const std::optional<Candidate> left = takeCoarsest()) keep(*left);
        std::vector<std::shared_ptr<const Piece>> pieces;
        pieces.reserve(m_kept.size());
        for (auto& [order, piece] : m_kept) pieces.push_back(std::move(piece));
        return pieces;
    }

private:
    const ViewFrustum& m_sight;
    std::multimap<double, Candidate, std::greater<>> m_open;
    std::multimap<std::pair<Piece::Layer, double>, std::shared_ptr<const Piece>> m_kept;
};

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
        m_recent.insert(key.number(), new SharedTile(made), made->triangles(true) + made->paths.size() / 8 + overhead);
    }
    return children;
}

Selection Tiles::select(const View& view) {
    const std::scoped_lock lock(m_mutex);
    if (!m_root) m_root = std::make_shared<const Tile>(m_maker.makeRoot());
    const ViewFrustum sight(view);
    Choice choice(sight);
    choice.offer(m_root, true);

    Selection selection;
    std::size_t triangles = m_root->triangles(true);
    std::size_t allowance = view.mostNewTiles;
    for (int refusals = 0; refusals < mostRefusals;) {
        const std::optional<Candidate> parent = choice.takeCoarsest();
        if (!parent) break;
        const auto children = childrenOf(*parent->tile, childrenInSight(*parent->tile, sight), allowance);
        if (!children) {
            selection.isComplete = false;
            choice.keep(*parent);
            continue;
        }
        // A tile that is split only for its terrain keeps its tracks, which would otherwise be too thin to see.
        const bool handsOnLaid = parent->withLaid && parent->apparentSize > 1;
        std::size_t after = triangles - parent->tile->triangles(handsOnLaid);
        for (const SharedTile& child : *children) after += child->triangles(handsOnLaid);
        if (after > std::max(view.triangleBudget, triangles)) {
            ++refusals;
            choice.keep(*parent);
            continue;
        }
        triangles = after;
        if (parent->withLaid && !handsOnLaid) choice.keep(parent->tile->laid);
        for (const SharedTile& child : *children) choice.offer(child, handsOnLaid);
    }
    selection.pieces = choice.finish();
    return selection;
}

} // namespace welkin::ground
