#include "model/base/diagnostics/codes/SceneryCodes.h"

namespace welkin {
namespace {

constexpr std::array sceneryMessages{
    Message{SceneryCode::MissingInclude, "missing-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Cannot read the include %1, so the game passes over it. If it belongs to the game, "
                              "point Welkin at the game's scenery folder, in the File menu or with --scenery.")},
    Message{SceneryCode::MissingIncludes, "missing-includes", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Cannot read %1 includes, so the game passes over them: %2. If they belong to the game, "
                              "point Welkin at the game's scenery folder, in the File menu or with --scenery.")},
    Message{SceneryCode::IncludeLoop, "include-loop", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "%1 includes itself, directly or through another file. It is read once.")},
    Message{SceneryCode::IncludesTooDeep, "includes-too-deep", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Includes are nested more than %1 deep. This one is not read.")},
    Message{
        SceneryCode::TooManyIncludes, "too-many-includes", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic", "The includes add up to more than %1 files or %2 MB. The rest are not read.")},
    Message{SceneryCode::UnclosedInclude, "unclosed-include", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This include has no closing 'end' in lower case, so the game takes the "
                                            "rest of the file as its parameters.")},
    Message{SceneryCode::IncludeEndCase, "include-end-case", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "Only 'end' in lower case closes an include. The game takes '%1' and what follows as parameters.")},
    Message{
        SceneryCode::IncludeCase, "include-case", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "Inside a weather section the game knows 'include' only in lower case, and skips this one.")},
    Message{SceneryCode::UnclosedSection, "unclosed-section", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This weather section has no 'endweather', so the game takes the rest of the scenery as weather.")},
    Message{SceneryCode::UnclosedBlock, "unclosed-block", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This '%1' has no '%2', so the game skips the rest of the scenery.")},
    Message{SceneryCode::UnclosedQuote, "unclosed-quote", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This quote is never closed, so the rest of the file becomes one word.")},
    Message{SceneryCode::UnclosedComment, "unclosed-comment", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "This comment is never closed, so it hides the rest of the file.")},
    Message{SceneryCode::CommentHidesLines, "comment-hides-lines", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This line ends in a bare carriage return, which does not end a '//' "
                                            "comment, so the game skips the lines after it too.")},
    Message{SceneryCode::StrayEndweather, "stray-endweather", Severity::Warning,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This 'endweather' closes no section. Is the word 'weather' above it misspelt or commented out?")},
};
static_assert(isInOrderOfCodes(sceneryMessages));

} // namespace

std::span<const Message> messagesOf(SceneryCode /*area*/) {
    return sceneryMessages;
}

} // namespace welkin
