#pragma once

#include "model/formats/ambient/AmbientObject.h"
#include "model/formats/script/Program.h"

namespace welkin::script {

/// Adds what a module hands to the engine's classes and functions, wherever in its code it does so.
void collectCalls(Program& program, const Module& module, std::vector<ambient::Object>& objects);

} // namespace welkin::script
