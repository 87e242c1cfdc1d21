#include "model/engine1681/objects/WeatherLooks.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/Ascii.h"
#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/EffectOptions.h"

#include <set>

namespace welkin::ambient {
namespace {

const WeatherLooks& paintedLooks() {
    static const WeatherLooks looks = PixelEffects().weather.looks;
    return looks;
}

std::string lastStepOf(std::string_view path) {
    return std::string(path.substr(path.rfind('.') + 1));
}

/// `looks.rain` has no fixed value, but it is the painted rain all the same.
WeatherLook readLook(const Literal& value, const std::string& kind, Diagnostics& findings) {
    WeatherLook look;
    if (const Literal* base = value.reason ? &value : value.member("...", Literal::Kind::Unfixed)) {
        for (const std::string& name : {kind, lastStepOf(base->reason->arguments.value(0).toStdString())})
            if (const auto painted = paintedLooks().find(name); painted != paintedLooks().end()) look = painted->second;
    }
    readOptions(value, optionsOf(look), Strictness::Warnings, findings);
    return look;
}

const Object* layerOf(const std::vector<Object>& objects) {
    const Object* layer = pickObject(objects, Object::Type::WeatherLayer).value_or(nullptr);
    return layer && layer->value.member("looks") ? layer : nullptr;
}

std::optional<PlacedLook> lookFor(const Document& document, const std::string& kind) {
    Diagnostics unheard;
    const std::vector<PlacedLook> looks = looksIn(objectsOf(document.contents()), unheard);
    const auto found = std::ranges::find(looks, kind, &PlacedLook::kind);
    return found == looks.end() ? std::nullopt : std::optional(*found);
}

std::string ownLooksPath() {
    return welkin_json::pathOf(traits(Object::Type::WeatherLook).welkinKey);
}

} // namespace

std::vector<PlacedLook> looksIn(const std::vector<Object>& objects, Diagnostics& findings) {
    std::vector<PlacedLook> looks;
    std::set<Span> taken;
    std::set<std::string> kinds;
    const auto isFree = [&](const std::string& kind) { return !kinds.contains(kind); };
    const auto take = [&](const std::string& kind, const Literal& value, const std::string& path) {
        looks.push_back({kind, readLook(value, kind, findings), path});
        taken.insert(value.span);
        kinds.insert(kind);
    };
    if (const Object* layer = layerOf(objects))
        for (const Literal& each : layer->value.member("looks")->children)
            if (each.key != "...") take(each.key, each, layer->name + ".looks." + each.key);
    for (const Object& object : objects) {
        if (object.type != Object::Type::WeatherLook || taken.contains(object.value.span)) continue;
        // A constant is named in capitals.
        const std::string kind =
            object.name.find('.') == std::string::npos ? ascii::lowered(object.name) : object.value.key;
        if (isFree(kind)) take(kind, object.value, object.name);
    }
    if (!listsAllLooks(objects))
        for (const auto& [kind, look] : paintedLooks())
            if (isFree(kind)) looks.push_back({kind, look});
    return looks;
}

bool listsAllLooks(const std::vector<Object>& objects) {
    const Object* layer = layerOf(objects);
    return layer && !layer->value.member("looks")->reason && !layer->value.member("looks")->member("...");
}

Literal writtenLooks(const WeatherLooks& looks) {
    Literal all = Literal::object().named("looks");
    for (auto [kind, look] : looks) // NOLINT(performance-for-range-copy): the options are tied to the copy
        all.children.push_back(writtenOptions(optionsOf(look)).named(kind));
    return all;
}

Result<std::string> writeOutLook(Document& document, const std::string& kind) {
    const std::optional<PlacedLook> known = lookFor(document, kind);
    TreeEdit edit(document);
    if (known && !known->path.empty()) return edit.spread(known->path).commit().map([&] { return known->path; });
    const Object* layer = layerOf(objectsOf(document.contents()));
    const std::string parent = layer ? layer->name + ".looks" : ownLooksPath();
    WeatherLook look = known ? known->look : WeatherLook{WeatherMotion::Flake, 60, paintedLooks().at("snow").keys};
    WeatherLook plain{.motion = look.motion == WeatherMotion::Fall ? WeatherMotion::Bank : WeatherMotion::Fall,
                      .max = -1};
    return edit.spread(parent)
        .setMember(parent, writtenOptions(optionsOf(look), optionsOf(plain)).named(kind))
        .commit()
        .map([&] { return parent + '.' + kind; });
}

Outcome removeLook(Document& document, const std::string& kind) {
    const std::string path = lookFor(document, kind).value_or(PlacedLook()).path;
    if (!path.ends_with('.' + kind)) return refuse(TreeCode::NotWrittenHere, {excerptOf(kind)});
    const std::string parent = path.substr(0, path.size() - kind.size() - 1);
    return TreeEdit(document).remove(document.valueAt(parent) ? parent : ownLooksPath(), kind).commit();
}

} // namespace welkin::ambient
