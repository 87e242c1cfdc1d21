#include "model/document/OptionEdit.h"

#include "model/document/TreeEdit.h"
#include "model/tree/DottedPath.h"

namespace welkin {

ObjectLocator locatorOf(const TreePath& object) {
    return [object](Document& /*document*/) { return object; };
}

TreePath optionPath(const TreePath& object, std::string_view key) {
    return object.followedBy(keysOf(key));
}

Outcome setOption(Document& document, const ObjectLocator& locate, std::string_view key, const Literal& value) {
    TreePath path;
    TreeEdit edit(document);
    edit.then([&] { return locate(document).map([&](const TreePath& object) { path = optionPath(object, key); }); });
    const Literal* old = document.valueAt(path);
    const std::size_t size = old && old->kind == Literal::Kind::Array ? old->children.size() : 0;
    if (size > 0 && value.children.size() == size + 1) edit.insert(path, size, value.children.back());
    if (size > 1 && value.children.size() == size - 1) edit.remove(path / (size - 1));
    return edit.set(path, value).commit();
}

Outcome resetOption(Document& document, const TreePath& object, std::string_view key) {
    return TreeEdit(document).remove(optionPath(object, key)).commit();
}

bool isPreviewOnly(const Document& document, const TreePath& path) {
    const Literal* value = document.valueAt(path);
    return value ? document.isCompanion(value->span.file) : document.format().takesCompanion;
}

} // namespace welkin
