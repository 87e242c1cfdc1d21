#pragma once

#include "preview/gl/Texture.h"

#include <map>

namespace welkin {

/// How the clouds of a layer are laid out, seen from above.
enum class CloudPattern {
    Heaps,     ///< Cones of many sizes; the second channel says how level they are.
    Towers,    ///< Likewise, but blunter.
    Storms,    ///< Small cones, and in the second channel a few huge ones.
    Rolls,     ///< Large lumps in loose rows; the second channel holds their patches.
    Cloudlets, ///< Likewise, but small.
    Veil,      ///< Soft swells.
    Fibres,    ///< Tufts of hairs that trail along x.
    Ripples,   ///< Grains in waves.
};

/// The textures that shape clouds. They tile, depend on no setting, and are each made when first asked for.
class CloudPatterns {
public:
    CloudPatterns();

    /// Heights in widths of a cell; `cellsAcross` cells make the tile.
    const Texture* pattern(CloudPattern kind);
    static int cellsAcross(CloudPattern kind);

    /// 0 on the crown of a billow, about 1 in a crease.
    const Texture* billows() const { return &m_billows; }
    static constexpr int billowsAcross = 5;

private:
    std::map<CloudPattern, Texture> m_patterns;
    Texture m_billows;
};

} // namespace welkin
