#include "model/base/diagnostics/codes/ViewCodes.h"

namespace welkin {
namespace {

constexpr std::array viewMessages{
    Message{ViewCode::NoSuchObject, "no-such-object", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This file has no %1.")},
    Message{
        ViewCode::NoSuchPlace, "no-such-place", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The table has no place '%1', so that has no weather. Its places are: %2.")},
    Message{ViewCode::NoSky, "no-sky", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This kind of file has no weather section.")},
    Message{ViewCode::NoSuchPreset, "no-such-preset", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no preset '%1'. There are: %2.")},
    Message{ViewCode::OutOfMemory, "out-of-memory", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is not enough memory for this.")},
    Message{ViewCode::WorkFailed, "work-failed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Welkin could not finish this: %1")},
    Message{ViewCode::BadMoment, "bad-moment", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not a Moment that Welkin can read: '%1' is missing or wrong.")},
    Message{ViewCode::NewerMoment, "newer-moment", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This Moment is of version %1, from a newer Welkin.")},
    Message{ViewCode::NoMomentInPicture, "no-moment-in-picture", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "%1 carries no Moment: Welkin did not save it, or another program has saved it since.")},
    Message{ViewCode::MissingPicture, "missing-picture", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot read the picture %1, so the preview goes without it.")},
    Message{
        ViewCode::OtherPicture, "other-picture", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "%1 is not the picture that this Moment was saved with, so the view differs.")},
    Message{ViewCode::PictureTooLarge, "picture-too-large", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The picture %1 has a side of more than %2 pixels, so the preview goes without it.")},
    Message{ViewCode::NoSuchPhase, "no-such-phase", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is no phase '%1'. There are: %2.")},
    Message{ViewCode::MissingGround, "missing-ground", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This Moment shows a scenery's own ground, which is not at hand. It needs "
                                            "that scenery, with the same tracks and terrain.")},
    Message{ViewCode::OtherGround, "other-ground", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 does not have the ground that this Moment was saved with.")},
};
static_assert(isInOrderOfCodes(viewMessages));

} // namespace

std::span<const Message> messagesOf(ViewCode /*area*/) {
    return viewMessages;
}

} // namespace welkin
