#pragma once

#include "model/ground/Ground.h"
#include "preview/sky/Frame.h"

namespace welkin {

/// The pieces of an own ground for one view. They are kept until that view or the ground changes.
class PieceChoice {
public:
    /// False if it was interrupted. What has been made so far is not lost.
    bool update(const Frame& frame, const ground::Ground& ground, ground::View view);

    const PieceMeshList& meshes() const { return m_meshes; }
    /// Rises whenever other pieces are chosen.
    int revision() const { return m_revision; }

private:
    PieceMeshList m_meshes;
    int m_revision = 0;
    std::optional<std::pair<ground::View, std::size_t>> m_completeFor; ///< With the ground's revision.
};

} // namespace welkin
