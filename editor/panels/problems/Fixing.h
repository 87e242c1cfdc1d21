#pragma once

#include "model/base/diagnostics/Diagnostic.h"

class QWidget;

namespace welkin {

class Session;

/// Makes a finding's fix, as one step. A fix inside a locked include asks first.
void applyFix(Session& session, const Diagnostic& diagnostic, QWidget* parent);

/// Makes every repair of `welkin check --fix`, as one step. Locked includes are asked about first.
void applyRepairs(Session& session, QWidget* parent);

} // namespace welkin
