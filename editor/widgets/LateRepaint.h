#pragma once

class QWidget;

namespace welkin {

/// For work that may be long and changes much of a window. That and the repaint would together keep the user's input
/// waiting, so the repaint gets a turn of its own.
void repaintInLaterTurn(QWidget& window);

} // namespace welkin
