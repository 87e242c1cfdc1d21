#pragma once

#include "model/ground/store/TileMaker.h"

namespace welkin::ground {

/// Chooses the tiles for a view, makes those that are new, and remembers the last used.
/// From the root down, whichever tile looks the coarsest gives way to its children, until the budget is spent.
class Tiles {
public:
    explicit Tiles(const StoredGround& ground);

    Selection select(const View& view);

    const TileMaker& maker() const { return m_maker; }
    const std::shared_ptr<const GroundSource::Reading>& reading() const { return m_reading; }
    bool hasLeftOut() const { return m_hasLeftOut; }

private:
    using SharedTile = std::shared_ptr<const Tile>;

    /// Nothing if some are new and `allowance` is spent.
    std::optional<std::vector<SharedTile>> childrenOf(const Tile& parent, const std::vector<TileKey>& keys,
                                                      std::size_t& allowance);

    const TileMaker m_maker;
    const std::shared_ptr<const GroundSource::Reading> m_reading;
    const bool m_hasLeftOut;

    std::mutex m_mutex;
    SharedTile m_root;
    QCache<quint64, SharedTile> m_recent;
};

} // namespace welkin::ground
