#pragma once

#include "model/checks/Diagnostic.h"

class QWidget;

namespace welkin {

class Session;

/// Makes a finding's fix, as one step. A fix inside a locked include asks first.
void applyFix(Session& session, const Diagnostic& diagnostic, QWidget* parent);

} // namespace welkin
