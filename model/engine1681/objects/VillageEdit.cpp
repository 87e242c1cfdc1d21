#include "model/engine1681/objects/VillageEdit.h"

#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/objects/EffectOptions.h"

namespace welkin::ambient {

std::string lampsPath() {
    return welkin_json::pathOf("village.lamps");
}

Outcome addLamp(Document& document, std::size_t index, Lamp lamp) {
    return TreeEdit(document).insert(lampsPath(), index, writtenOptions(optionsOf(lamp))).commit();
}

Outcome removeLamp(Document& document, std::size_t index) {
    return TreeEdit(document).remove(lampsPath(), std::to_string(index)).commit();
}

Outcome setPicture(Document& document, const std::string& owner, const std::string& key, const QString& path) {
    return TreeEdit(document)
        .setMember(welkin_json::pathOf(owner), Literal::ofText(portablePath(document, path)).named(key))
        .commit();
}

Outcome removePicture(Document& document, const std::string& owner, const std::string& key) {
    return TreeEdit(document).remove(welkin_json::pathOf(owner), key).commit();
}

Outcome setBackdrop(Document& document, const QString& path, int width) {
    constexpr int widestPixelArt = 800;
    return TreeEdit(document)
        .then([&] { return setPicture(document, "village", "backdrop", path); })
        .then([&] { return setSmoothArt(document, width > widestPixelArt); })
        .commit();
}

Outcome setSmoothArt(Document& document, bool smooth) {
    return TreeEdit(document).set(welkin_json::pathOf("village.smooth"), Literal::ofBoolean(smooth)).commit();
}

Outcome addObject(Document& document, Object::Type type, const Literal& member) {
    return TreeEdit(document).setMember(welkin_json::pathOf(traits(type).welkinKey), member).commit();
}

} // namespace welkin::ambient
