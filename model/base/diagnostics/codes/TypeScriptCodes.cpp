#include "model/base/diagnostics/codes/TypeScriptCodes.h"

namespace welkin {
namespace {

constexpr std::array scriptMessages{
    Message{TypeScriptCode::ScriptSyntax, "script-syntax", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not valid TypeScript: '%1' was not expected here.")},
    Message{TypeScriptCode::ScriptUnclosed, "script-unclosed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This '%1' is never closed.")},
    Message{TypeScriptCode::SelfReference, "self-reference", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "The constant '%1' is defined by itself.")},
    Message{TypeScriptCode::TooManyValues, "too-many-values", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "There are more values here than Welkin reads, counting each use of a constant or an include.")},
    Message{TypeScriptCode::MissingImport, "missing-import", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot find '%1' in the file that it is imported from.")},
    Message{TypeScriptCode::MissingScript, "missing-script", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Cannot read the script %1, so the preview goes without it.")},
    Message{TypeScriptCode::NotFixed, "not-fixed", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' has no fixed value: it depends on '%2', which is known only when the game runs.")},
    Message{TypeScriptCode::NotRead, "not-read", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Welkin cannot work out '%1', so it can neither show nor check what "
                                            "depends on it. Write a plain value or a constant here.")},
    Message{TypeScriptCode::ChangedLater, "changed-later", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' changes a value after it is defined, so Welkin does not know what "
                                            "the game has. Write the final value in the definition.")},
    Message{TypeScriptCode::HandedOver, "handed-over", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Welkin cannot see whether '%1' changes the object that it is given, and shows "
                              "the values as written. Give it a copy, or mark the object 'as const'.")},
    Message{
        TypeScriptCode::ChangesNotFollowed, "changes-not-followed", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "Welkin cannot tell what the code from here on changes, and shows the values as written.")},
    Message{
        TypeScriptCode::NeedsPreviewValue, "needs-preview-value", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The answer depends on '%1', which has no fixed value. Give it one, as in --assume %1=0.")},
};
static_assert(isInOrderOfCodes(scriptMessages));

} // namespace

std::span<const Message> messagesOf(TypeScriptCode /*area*/) {
    return scriptMessages;
}

} // namespace welkin
