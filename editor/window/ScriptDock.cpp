#include "editor/window/WindowParts.h"

namespace welkin {

void addScriptDock(const WindowParts& /*parts*/) {}

} // namespace welkin
