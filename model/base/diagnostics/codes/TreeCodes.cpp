#include "model/base/diagnostics/codes/TreeCodes.h"

namespace welkin {
namespace {

constexpr std::array treeMessages{
    Message{TreeCode::JsonSyntax, "json-syntax", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This is not valid JSON: expected %1.")},
    Message{TreeCode::JsonComment, "json-comment", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "JSON has no comments. Take this one out, or make it a key of your own, which is kept.")},
    Message{TreeCode::JsonTrailingComma, "json-trailing-comma", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "JSON allows no comma after the last value.")},
    Message{TreeCode::BadJsonString, "bad-json-string", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "This string is not valid JSON. It needs a closing quote on the same line, valid escapes, and UTF-8.")},
    Message{TreeCode::NestedTooDeep, "nested-too-deep", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Values are nested more than %1 deep.")},
    Message{TreeCode::DuplicateKey, "duplicate-key", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is given twice. The later one counts.")},
    Message{TreeCode::NoBreakSpaceInCode, "no-break-space-in-code", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "There is a no-break space here, as text copied from a web page often has. Use an ordinary space.")},
    Message{TreeCode::EmptyWelkinFile, "empty-welkin-file", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "This file is empty. A .welkin file holds at least { \"welkin\": 1 }.")},
    Message{TreeCode::MissingVersion, "missing-version", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "A .welkin file starts with its version: \"welkin\": 1.")},
    Message{
        TreeCode::NewerVersion, "newer-version", Severity::Error,
        QT_TRANSLATE_NOOP("Diagnostic", "This file has format version %1, from a newer Welkin. It is left as it is.")},
    Message{TreeCode::WrongValue, "wrong-value", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' cannot be this. Write a value such as %2.")},
    Message{
        TreeCode::SharedConstant, "shared-constant", Severity::Note,
        QT_TRANSLATE_NOOP(
            "Diagnostic",
            "'%1' is shared (%2), so its source was left alone and the new value was written where it is "
            "used. To change it for all its users, choose Change Everywhere, or --everywhere on the command line.")},
    Message{TreeCode::ValueIsShared, "value-is-shared", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing was changed: '%1' is shared (%2). To change it for all its users, "
                                            "choose Change Everywhere, or --everywhere on the command line.")},
    Message{TreeCode::FormulaIsShared, "formula-is-shared", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing was changed: the formula that gives '%1' also gives %2. In the "
                                            "text, change the value that it is worked out from.")},
    Message{TreeCode::ChangedEverywhere, "changed-everywhere", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "That changed '%1' for all its users (%2).")},
    Message{TreeCode::ValueNotFixed, "value-not-fixed", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Welkin does not know the value of '%1', so it cannot set it. Change it in the text.")},
    Message{TreeCode::NotWrittenHere, "not-written-here", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is spread in from elsewhere. Change it in the text, where it is written.")},
    Message{TreeCode::KeyTaken, "key-taken", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "There is a '%1' here already.")},
    Message{TreeCode::ShareOutOfReach, "share-out-of-reach", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "No weight gives that share. While the other weights stay, it has to be under %1%.")},
    Message{TreeCode::ShareOfNothing, "share-of-nothing", Severity::Error,
            QT_TRANSLATE_NOOP(
                "Diagnostic",
                "Its weight cannot change its share, since too few others have a weight. Add another first.")},
};
static_assert(isInOrderOfCodes(treeMessages));

} // namespace

std::span<const Message> messagesOf(TreeCode /*area*/) {
    return treeMessages;
}

} // namespace welkin
