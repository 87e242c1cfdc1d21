#include "editor/core/Step.h"

namespace welkin {

void Step::undo() {
    m_document->undo(m_change);
    m_undone = true;
}

void Step::redo() {
    if (std::exchange(m_undone, false)) m_document->redo(m_change);
}

bool Step::mergeWith(const QUndoCommand* other) {
    const Replacement& next = static_cast<const Step*>(other)->m_change.front();
    const Patch& last = m_change.back().patch;
    const std::size_t caret = last.span.begin + last.bytes.size();
    const bool carriesOn =
        next.patch.span.file == last.span.file && (next.patch.span.begin == caret || next.patch.span.end == caret);
    if (!carriesOn || last.bytes.find('\n') != std::string::npos) return false;
    m_change.push_back(next);
    return true;
}

} // namespace welkin
