#include "model/maszyna/MissingIncludes.h"

#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/text/Ascii.h"
#include "model/maszyna/Scenery.h"
#include "model/section/Lexer.h"

#include <QFileInfo>

namespace welkin::scenery {
namespace {

bool isMissingInclude(const Diagnostic& finding) {
    return finding.code == SceneryCode::MissingInclude;
}

bool isMissingTerrain(const Diagnostic& finding) {
    return isMissingInclude(finding) && finding.arguments[0].contains(u"_ter.scm", Qt::CaseInsensitive);
}

/// It is named after the scenery, less a leading `$`, or by a `terrain` statement among those that open the scenery.
bool hasBinaryTerrain(const Sources& sources, Resolver& resolver) {
    QString name = QFileInfo(sources[FileId::Root].path).completeBaseName();
    while (name.startsWith(u'$')) name.remove(0, 1);
    if (resolver.has(name + QStringLiteral(".sbt"))) return true;

    constexpr std::size_t openingBytes = 1 << 16;
    Lexer lexer(sources.bytes(FileId::Root).substr(0, openingBytes));
    while (lexer.next())
        if (ascii::sameWord(lexer.word(), "terrain") && lexer.next() && ascii::lowered(lexer.word()).ends_with(".sbt"))
            return true;
    return false;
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

void groupMissingIncludes(Diagnostics& findings, const Sources& sources, Resolver& resolver) {
    if (std::ranges::any_of(findings, isMissingTerrain) && hasBinaryTerrain(sources, resolver))
        std::erase_if(findings, isMissingTerrain);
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
