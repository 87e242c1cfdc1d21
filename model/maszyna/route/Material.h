#pragma once

#include "model/ground/GroundSource.h"
#include "model/maszyna/route/GeometryListener.h"

namespace welkin::scenery {

/// What the name of a material suggests. It is the only hint at what a triangle is.
struct Material {
    ground::Surface surface = ground::Surface::Grass;
    bool isCutOut = false; ///< Its picture has a shape of its own, as that of a tree or a fence has.

    /// Whether the triangle stands up to show such a picture. `hasRange` is for one that is not seen from afar.
    bool makesBillboard(const Corners& corners, bool hasRange) const;
};

/// The game's own names are Polish or English.
Material materialNamed(const QString& name);

} // namespace welkin::scenery
