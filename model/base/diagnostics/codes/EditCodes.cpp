#include "model/base/diagnostics/codes/EditCodes.h"

namespace welkin {
namespace {

constexpr std::array editMessages{
    Message{EditCode::ValueOutOfRange, "value-out-of-range", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' must be from %2 to %3.")},
    Message{EditCode::UnknownKey, "unknown-key", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is nothing that can be set in this file.")},
    Message{EditCode::WrongValueCount, "wrong-value-count", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is given too few or too many values.")},
    Message{EditCode::CannotEncode, "cannot-encode", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 cannot hold '%2'.")},
    Message{EditCode::CannotEncodeTyped, "cannot-encode-typed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 cannot hold '%2', so nothing was inserted at %3.")},
    Message{EditCode::WouldMixEncodings, "would-mix-encodings", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Nothing was inserted: this file is being read as %1, but is saved in another encoding, "
                              "and would then hold two. Choose its encoding under File > Read Text As.")},
    Message{EditCode::LockedInclude, "locked-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "This comes from %1, which other files may share. Open or unlock that file to edit it.")},
    Message{EditCode::TextIsBroken, "text-is-broken", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing was changed: the error on this line has to be put right first.")},
    Message{
        EditCode::EditMissed, "edit-missed", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "Nothing was changed: written here, this would not read back as asked, or would move '%1'.")},
};
static_assert(isInOrderOfCodes(editMessages));

} // namespace

std::span<const Message> messagesOf(EditCode /*area*/) {
    return editMessages;
}

} // namespace welkin
