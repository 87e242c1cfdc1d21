#include "model/project/welkin/Relocation.h"

#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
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
    for (const Literal& owner : document.welkinJson().children) {
        for (std::size_t position = 0; position < owner.children.size(); ++position) {
            const Literal& each = owner.children[position];
            const bool isPicture =
                owner.key == "textures" || (owner.key == "village" && (each.key == "backdrop" || each.key == "sprite"));
            if (!isPicture && owner.key != typescript::TypeScriptFile::joinedKey) continue;
            if (const std::optional<Literal> moved = relocated(document, formerPath, each))
                rewritten.emplace_back(pathOf(owner.key) / stepTo(owner, position), *moved);
        }
    }
    if (rewritten.empty()) return {};
    TreeEdit edit(document);
    for (const auto& [path, value] : rewritten) edit.set(path, value);
    return edit.commit();
}

} // namespace welkin::welkin_json
