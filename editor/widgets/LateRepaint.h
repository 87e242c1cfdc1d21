#pragma once

class QWidget;

namespace welkin {

/// For work that changes all of a window. That and the repaint would together keep the user's input waiting for too
/// long, so the repaint gets a turn of its own.
void repaintInLaterTurn(QWidget& window);

} // namespace welkin
