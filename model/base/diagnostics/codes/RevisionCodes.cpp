#include "model/base/diagnostics/codes/RevisionCodes.h"

namespace welkin {
namespace {

constexpr std::array revisionMessages{
    Message{
        RevisionCode::NoGit, "no-git", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic", "Reading a revision needs git, which is not installed or not on the PATH.")},
    Message{RevisionCode::GitFailed, "git-failed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The revision '%1' cannot be read: %2")},
    Message{RevisionCode::NoSuchRevision, "no-such-revision", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The repository in %2 has no revision '%1'.")},
    Message{RevisionCode::NotInRevision, "not-in-revision", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The revision '%1' has no %2.")},
};
static_assert(isInOrderOfCodes(revisionMessages));

} // namespace

std::span<const Message> messagesOf(RevisionCode /*area*/) {
    return revisionMessages;
}

} // namespace welkin
