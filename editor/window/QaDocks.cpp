#include "editor/window/WindowParts.h"

namespace welkin {

void addQaDocks(const WindowParts& /*parts*/) {}

} // namespace welkin
