#include "model/base/diagnostics/Messages.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/base/diagnostics/codes/LoadingCodes.h"
#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/diagnostics/codes/RevisionCodes.h"
#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"

#include <QCoreApplication>

namespace welkin {
namespace {

/// These are about one unknown name. Whoever knows what could stand in its place gives that as a second argument.
bool mayListKnownNames(Code code) {
    return code == EditCode::UnknownKey || code == SectionCode::NotAnEntry || code == ViewCode::NoSuchObject ||
           code == ReportCode::NoSuchStation;
}

} // namespace

std::vector<Code> allCodes() {
    std::vector<Code> codes;
    for (const auto table :
         {messagesOf(FileCode()), messagesOf(SceneryCode()), messagesOf(RouteCode()), messagesOf(SectionCode()),
          messagesOf(ReportCode()), messagesOf(EventCode()), messagesOf(KeyCode()), messagesOf(TreeCode()),
          messagesOf(TypeScriptCode()), messagesOf(AmbientCode()), messagesOf(PresetCode()), messagesOf(LookCode()),
          messagesOf(ViewCode()), messagesOf(LoadingCode()), messagesOf(RevisionCode()), messagesOf(EditCode())})
        for (std::size_t row = 0; row < table.size(); ++row) codes.emplace_back(table, row);
    return codes;
}

std::string_view nameOf(Code code) {
    return code.message().name;
}

QString messageOf(const Diagnostic& diagnostic) {
    QString pattern = QCoreApplication::translate("Diagnostic", diagnostic.code.message().text);
    // All at once, so that a `%2` in a user's text is not filled in too.
    const QStringList& given = diagnostic.arguments;
    if (given.size() == 2 && mayListKnownNames(diagnostic.code)) {
        const QString known = QCoreApplication::translate("Diagnostic", "Known here: %1.").arg(given[1]);
        return given[1].isEmpty() ? pattern.arg(given[0]) : pattern.arg(given[0]) + u' ' + known;
    }
    switch (given.size()) {
    case 0: return pattern;
    case 1: return pattern.arg(given[0]);
    case 2: return pattern.arg(given[0], given[1]);
    default: return pattern.arg(given[0], given[1], given[2]);
    }
}

QString severityText(Severity severity) {
    // Never translated: editors and scripts look for these words.
    static constexpr std::array names{"note", "warning", "error"};
    return names.at(static_cast<std::size_t>(severity));
}

} // namespace welkin
