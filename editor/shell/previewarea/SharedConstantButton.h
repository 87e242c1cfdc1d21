#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

class Session;
class Toast;

/// If `remark`, which `toast` shows, is about a shared constant, adds the button that changes it for all its users.
void offerChangeEverywhere(Session& session, const Diagnostic& remark, Toast& toast);

} // namespace welkin
