#include "model/engine1681/objects/VillageEdit.h"

#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/objects/EffectOptions.h"

namespace welkin::ambient {
namespace {

TreePath villagePath() {
    return welkin_json::pathOf("village");
}

std::string kindNameOf(DriftOptions drift) {
    return optionAt(optionsOf(drift), "kind")->get().text;
}

} // namespace

TreePath sceneryPath(const std::string& place) {
    return place.empty() ? villagePath() : villagePath() / "places" / place;
}

TreePath lampPath(std::size_t index, const std::string& place) {
    return sceneryPath(place) / "lamps" / index;
}

TreePath viewSizePath() {
    return villagePath() / "view";
}

Outcome setViewSide(Document& document, ViewSize now, std::string_view key, const Literal& value) {
    TreeEdit edit(document);
    for (const Option& side : optionsOf(now)) edit.set(viewSizePath() / side.key, side.key == key ? value : side.get());
    return edit.commit();
}

TreePath backdropPath(const std::string& place) {
    return sceneryPath(place) / "backdrop";
}

bool isBackdropPath(const TreePath& picture) {
    return picture.lastStep().key == "backdrop" && picture != texturePath("backdrop");
}

TreePath spritePath() {
    return villagePath() / "sprite";
}

TreePath texturePath(const std::string& key) {
    return welkin_json::pathOf("textures") / key;
}

Outcome setPicture(Document& document, const TreePath& picture, const QString& file) {
    return TreeEdit(document).set(picture, Literal::ofText(portablePath(document, file))).commit();
}

Outcome removePicture(Document& document, const TreePath& picture) {
    return TreeEdit(document).remove(picture).commit();
}

Outcome setBackdrop(Document& document, const TreePath& backdrop, const QString& file, QSize size) {
    return TreeEdit(document)
        .then([&] { return setPicture(document, backdrop, file); })
        .then([&] { return setSmoothArt(document, backdrop, seemsSmooth(size)); })
        .commit();
}

Outcome setSmoothArt(Document& document, const TreePath& backdrop, bool smooth) {
    return TreeEdit(document).set(backdrop.parent() / "smooth", Literal::ofBoolean(smooth)).commit();
}

Outcome addObject(Document& document, Object::Type type, const Literal& member) {
    return TreeEdit(document).set(welkin_json::pathOf(traits(type).welkinKey) / member.key, member).commit();
}

TreePath optionsPath(const Document& document, Object::Type type, const std::string& name) {
    const TreePath own = TreePath::ofTree(name);
    return document.valueAt(own) ? own : welkin_json::pathOf(traits(type).welkinKey);
}

std::string ownDriftName(DriftOptions drift) {
    return std::string(traits(Object::Type::Drift).welkinKey) + '.' + kindNameOf(std::move(drift));
}

Result<TreePath> writeOutDrift(Document& document, const std::string& name, DriftOptions drift) {
    if (TreePath known = TreePath::ofTree(name); document.valueAt(known)) return known;
    // The rest is what the village has for that kind anyway.
    Literal written = writtenOptions(optionsOf(drift)).named(kindNameOf(drift));
    std::erase_if(written.children, [](const Literal& each) {
        return each.key != "kind" && each.key != "count" && each.key != "sourceOnly";
    });
    return addObject(document, Object::Type::Drift, written).map([&] { return TreePath::ofTree(ownDriftName(drift)); });
}

} // namespace welkin::ambient
