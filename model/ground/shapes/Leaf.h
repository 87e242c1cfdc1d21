#pragma once

#include "model/ground/GroundSource.h"

namespace welkin::ground {

/// The author's own triangles in a tile, and those just round it, which share in its normals.
struct Leaf {
    struct Face {
        std::array<std::uint16_t, 3> corners;
        std::uint16_t surface; ///< Wide, so that a face has no padding.
    };

    std::vector<Point> points;
    std::vector<Face> faces;

    Triangle triangleOf(const Face& face) const {
        return {{points[face.corners[0]], points[face.corners[1]], points[face.corners[2]]}, Surface(face.surface)};
    }
};

} // namespace welkin::ground
