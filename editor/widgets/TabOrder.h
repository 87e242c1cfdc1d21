#pragma once

class QWidget;

namespace welkin {

/// A window's `focusNextPrevChild`. It goes by the layout, whereas Qt goes by the order in which widgets were made, and
/// it passes over panels that lie behind another's tab.
bool moveFocus(QWidget& window, bool forwards);

} // namespace welkin
