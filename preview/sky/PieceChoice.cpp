#include "preview/sky/PieceChoice.h"

namespace welkin {

bool PieceChoice::update(const Frame& frame, const ground::Ground& ground, ground::View view) {
    constexpr std::size_t newTilesInADraft = 3;
    constexpr std::size_t newTilesBetweenInterrupts = 12;
    const std::pair wanted(view, ground.revision());
    if (wanted == m_completeFor) return true;
    if (!frame.plan.waitsForGround)
        view.mostNewTiles = newTilesInADraft;
    else if (frame.interrupt)
        view.mostNewTiles = newTilesBetweenInterrupts;

    ground::Selection selection = ground.piecesFor(view);
    // The last try has no limit, so that this ends even if the store cannot hold all that is asked for.
    constexpr int mostTries = 60;
    for (int tries = 1; frame.plan.waitsForGround && !selection.isComplete && tries <= mostTries; ++tries) {
        if (frame.interrupt && frame.interrupt()) return false;
        selection = ground.piecesFor(tries < mostTries ? view : wanted.first);
    }
    PieceMeshList meshes = frame.assets.pieces.meshesOf(selection);
    if (meshes != m_meshes) ++m_revision;
    m_meshes = std::move(meshes);
    m_completeFor = selection.isComplete ? std::optional(wanted) : std::nullopt;
    return true;
}

} // namespace welkin
