#include "model/project/welkin/Relocation.h"

#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/typescript/TypeScriptFile.h"
#include "model/tree/LiteralPath.h"

#include <QDir>

namespace welkin::welkin_json {
namespace {

std::optional<Literal> relocated(const Document& document, const QString& formerPath, const Literal& path) {
    if (path.kind != Literal::Kind::String || path.text.empty()) return std::nullopt;
    const QString written = fromUtf8(path.text).replace(u'\\', u'/');
    // An untitled document can only hold full paths, which would tie it to one computer.
    if (!formerPath.isEmpty() && QFileInfo::exists(ambient::fullPath(document, written))) return std::nullopt;
    const QString former = QDir::cleanPath(QFileInfo(formerPath).dir().absoluteFilePath(written));
    if (!QFileInfo::exists(former)) return std::nullopt;
    return Literal::ofText(ambient::portablePath(document, former));
}

} // namespace

Outcome relocate(Document& document, const QString& formerPath) {
    std::vector<std::pair<TreePath, Literal>> rewritten;
    const std::vector<const Literal*> pictures = ambient::picturePathsIn(document.welkinJson());
    walk(document.welkinJson(), [&](const Literal& each, const Way& way) {
        const PathSteps steps = way.steps();
        const bool isScript = steps.size() == 2 && steps[0].key == typescript::TypeScriptFile::joinedKey;
        if (!isScript && std::ranges::count(pictures, &each) == 0) return true;
        if (const std::optional<Literal> moved = relocated(document, formerPath, each))
            rewritten.emplace_back(TreePath::ofWelkinJson().followedBy(steps), *moved);
        return false;
    });
    if (rewritten.empty()) return {};
    TreeEdit edit(document);
    for (const auto& [path, value] : rewritten) edit.set(path, value);
    return edit.commit();
}

} // namespace welkin::welkin_json
