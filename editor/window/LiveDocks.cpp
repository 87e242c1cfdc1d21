#include "editor/window/WindowParts.h"

namespace welkin {

void addLiveDocks(const WindowParts& /*parts*/) {}

} // namespace welkin
