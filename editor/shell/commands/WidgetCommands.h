#pragma once

#include "editor/shell/commands/Command.h"

class QDockWidget;
class QMenuBar;

namespace welkin {

/// Every menu entry that can be chosen now.
std::vector<Command> commandsIn(const QMenuBar& menus);

/// One for each control of a panel, that brings it into sight and gives it the focus.
std::vector<Command> commandsIn(QDockWidget& dock);

} // namespace welkin
