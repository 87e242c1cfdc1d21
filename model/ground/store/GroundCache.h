#pragma once

#include "model/ground/store/Terrain.h"

namespace welkin::ground {

/// All that loading a ground gives.
struct StoredGround {
    std::shared_ptr<const GroundSource::Reading> reading;
    TerrainIndex terrain;
    std::shared_ptr<BlockFile> file; ///< With the terrain's nodes.
};

/// A folder with a file for each ground. Each program writes a file of its own, which counts only once it is whole.
/// Anyone may delete one at any time.
class GroundCache {
public:
    static constexpr std::int64_t usualLimit = std::int64_t(2) << 30;

    /// An empty folder keeps nothing.
    explicit GroundCache(QString folder, std::int64_t mostBytes = usualLimit);

    /// Checks all of the file, and removes one that is damaged.
    std::optional<StoredGround> find(std::uint64_t fingerprint, const std::stop_token& stop = {}) const;
    std::shared_ptr<BlockFile> newFile(std::uint64_t fingerprint) const;
    /// Its file must be a new one. Those that have gone unused the longest make room.
    void keep(std::uint64_t fingerprint, const StoredGround& ground) const;

private:
    QString m_folder;
    std::int64_t m_mostBytes;
};

} // namespace welkin::ground
