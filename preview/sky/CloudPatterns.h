#pragma once

#include "preview/gl/Texture.h"

#include <map>

namespace welkin {

/// How the clouds of a layer are laid out, seen from above.
enum class CloudPattern {
    Heaps,     ///< Ragged cones of many sizes; adding the second channel rounds them into domes.
    Towers,    ///< Likewise, but blunter.
    Storms,    ///< A volume: see StormPattern.h.
    Anvils,    ///< Of those storms.
    Rolls,     ///< Large lumps in loose rows; the second channel holds their patches.
    Cloudlets, ///< Likewise, but small.
    Veil,      ///< Soft swells.
    Fibres,    ///< Tufts that trail along x.
    Ripples,   ///< Grains in waves.
};

/// The textures that shape clouds. They tile, depend on no setting, and are each made when first asked for.
class CloudPatterns {
public:
    CloudPatterns();

    /// Heights in widths of a cell; `cellsAcross` cells make the tile.
    const Texture* pattern(CloudPattern kind);
    static int cellsAcross(CloudPattern kind);

    /// See BillowVolume.h.
    const Texture* billows() const { return &m_billows; }
    static constexpr int billowsAcross = 5;

private:
    std::map<CloudPattern, Texture> m_patterns;
    Texture m_billows;
};

} // namespace welkin
