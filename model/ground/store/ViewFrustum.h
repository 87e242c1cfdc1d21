#pragma once

#include "model/ground/Piece.h"

namespace welkin::ground {

/// What a view takes in.
class ViewFrustum {
public:
    explicit ViewFrustum(const View& view);

    /// It may say so of a box that lies just outside.
    bool sees(const Bounds& box) const;
    double distanceTo(const Bounds& box) const;
    /// How many times nearer things look than through the usual lens.
    double zoom() const { return m_zoom; }

private:
    Point m_eye;
    double m_reach;
    double m_zoom = 1;
    std::vector<glm::dvec3> m_inwards; ///< Of the planes through the eye that bound the frustum.
};

} // namespace welkin::ground
