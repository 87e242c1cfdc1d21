#pragma once

#include "model/ground/FogReach.h"
#include "model/maszyna/route/GeometryTally.h"
#include "model/maszyna/route/SceneryGround.h"

namespace welkin::scenery {

class Scenery;

/// The little that the checks need of a route.
struct RouteHeights {
    std::uint64_t fingerprint = 0;
    double startReference = 0; ///< What the weather counts from without an elevation.
    std::optional<ground::HeightRange> rail;
};

/// Gives a scenery's contents their ground, which stays the same object for as long as the geometry stays.
class GroundKeeper {
public:
    void update(const Scenery& scenery, const GeometryTally& tally, IncludeResolver& resolver,
                DocumentContents& contents);
    /// After a file has been read anew.
    void forgetFiles() { m_source.reset(); }
    /// Whether a `.sbt` is named, or lies beside the scenery.
    bool hasBinaryTerrain() const { return m_hasBinaryTerrain; }

    void setHeights(const RouteHeights& heights) { m_heights = heights; }
    /// Null unless they are those of the present ground.
    const RouteHeights* heights() const;

private:
    const BinaryTerrain& inspect(const QString& path);

    std::shared_ptr<const ground::GroundSource> m_source;
    std::map<QString, BinaryTerrain> m_binaries;
    bool m_hasBinaryTerrain = false;
    RouteHeights m_heights;
};

} // namespace welkin::scenery
