#include "model/maszyna/MissingIncludes.h"

#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/maszyna/Scenery.h"

namespace welkin::scenery {
namespace {

bool isMissingInclude(const Diagnostic& finding) {
    return finding.code == SceneryCode::MissingInclude;
}

bool isMissingTerrain(const Diagnostic& finding) {
    return isMissingInclude(finding) && finding.arguments[0].contains(u"_ter.scm", Qt::CaseInsensitive);
}

} // namespace

bool lacksIncludes(const Diagnostics& findings) {
    return std::ranges::any_of(findings, [](const Diagnostic& each) {
        return isMissingInclude(each) || each.code == SceneryCode::MissingIncludes;
    });
}

void lookForMissingIncludes(Document& document) {
    if (Scenery* scenery = sceneryOf(document)) scenery->rereadMissingIncludes();
}

void groupMissingIncludes(Diagnostics& findings, bool hasBinaryTerrain) {
    if (hasBinaryTerrain) std::erase_if(findings, isMissingTerrain);
    const auto count = std::ranges::count_if(findings, isMissingInclude);
    if (count < 2) return;

    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (const Diagnostic& each : findings)
        if (isMissingInclude(each) && names.size() < mostNamed) names << each.arguments[0];
    if (count > mostNamed) names << QStringLiteral("…");
    const Span first = std::ranges::find_if(findings, isMissingInclude)->span;
    std::erase_if(findings, isMissingInclude);
    findings.push_back({SceneryCode::MissingIncludes, first, {QString::number(count), names.join(u", ")}});
}

} // namespace welkin::scenery
