#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// Reading a file as a git revision has it.
enum class RevisionCode { NoGit, GitFailed, NoSuchRevision, NotInRevision };

std::span<const Message> messagesOf(RevisionCode area);

} // namespace welkin
