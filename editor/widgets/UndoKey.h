#pragma once

#include <QKeyEvent>

namespace welkin {

/// Whether Qt asks a field if it wants the keys of undo or redo for itself. One that declines leaves them to the
/// document.
inline bool offersUndoKey(const QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride) return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

} // namespace welkin
