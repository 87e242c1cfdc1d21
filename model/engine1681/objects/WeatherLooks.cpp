#include "model/engine1681/objects/WeatherLooks.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/Ascii.h"
#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/ambient/WeatherTable.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/tree/LiteralPath.h"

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

TreePath ownLooksPath() {
    return welkin_json::pathOf(traits(Object::Type::WeatherLook).welkinKey);
}

} // namespace

std::vector<PlacedLook> looksIn(const std::vector<Object>& objects, Diagnostics& findings) {
    std::vector<PlacedLook> looks;
    std::set<Span> taken;
    std::set<std::string> kinds;
    const auto isFree = [&](const std::string& kind) { return !kinds.contains(kind); };
    const auto take = [&](const std::string& kind, const Literal& value, const TreePath& path) {
        looks.push_back({kind, readLook(value, kind, findings), path});
        taken.insert(value.span);
        kinds.insert(kind);
    };
    if (const Object* layer = layerOf(objects))
        for (const Literal& each : layer->value.member("looks")->children)
            if (each.key != "...") take(each.key, each, layer->path() / "looks" / each.key);
    for (const Object& object : objects) {
        if (object.type != Object::Type::WeatherLook || taken.contains(object.value.span)) continue;
        // A constant is named in capitals.
        const std::string kind =
            object.name.find('.') == std::string::npos ? ascii::lowered(object.name) : object.value.key;
        if (isFree(kind)) take(kind, object.value, object.path());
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

std::vector<const Literal*> kindsWithoutLook(const Objects& objects, const std::vector<PlacedLook>& looks) {
    std::set<std::string> passed{std::string(clearKind)};
    // A look that stands alone is not drawn by a layer that lists all of its own.
    const bool layerDecides = listsAllLooks(objects);
    for (const PlacedLook& each : looks)
        if (!layerDecides || !each.path.isWholeTree()) passed.insert(each.kind);
    std::vector<const Literal*> kinds;
    for (const Object& table : objects) {
        if (table.type != Object::Type::WeatherTable) continue;
        walk(table.value, [&](const Literal& each, const Way& /*way*/) {
            if (each.kind == Literal::Kind::String && each.key == std::string_view("kind") &&
                passed.insert(each.text).second)
                kinds.push_back(&each);
            return true;
        });
    }
    return kinds;
}

Literal writtenLooks(const WeatherLooks& looks) {
    Literal all = Literal::object().named("looks");
    for (auto [kind, look] : looks) // NOLINT(performance-for-range-copy): the options are tied to the copy
        all.children.push_back(writtenOptions(optionsOf(look)).named(kind));
    return all;
}

TreePath newLooksPath(const Objects& objects) {
    const Object* layer = layerOf(objects);
    return layer ? layer->path() / "looks" : ownLooksPath();
}

Result<TreePath> writeOutLook(Document& document, const std::string& kind) {
    const std::optional<PlacedLook> known = lookFor(document, kind);
    TreeEdit edit(document);
    if (known && !known->path.leadsNowhere()) return edit.spread(known->path).commit().map([&] { return known->path; });
    const TreePath parent = newLooksPath(objectsOf(document.contents()));
    WeatherLook look = known ? known->look : WeatherLook{WeatherMotion::Flake, 60, paintedLooks().at("snow").keys};
    WeatherLook plain{.motion = look.motion == WeatherMotion::Fall ? WeatherMotion::Bank : WeatherMotion::Fall,
                      .max = -1};
    return edit.spread(parent).set(parent / kind, writtenOptions(optionsOf(look), optionsOf(plain))).commit().map([&] {
        return parent / kind;
    });
}

Outcome removeLook(Document& document, const std::string& kind) {
    const TreePath path = lookFor(document, kind).value_or(PlacedLook()).path;
    if (!path.isWholeTree()) return TreeEdit(document).remove(path).commit();
    // Of the looks that stand alone, only one of the `.welkin` JSON is nobody's constant.
    const Literal* look = document.valueAt(path);
    const Literal* own = document.valueAt(ownLooksPath() / kind);
    if (!look || !own || look->span != own->span) return refuse(TreeCode::NotWrittenHere, {excerptOf(kind)});
    return TreeEdit(document).remove(ownLooksPath() / kind).commit();
}

} // namespace welkin::ambient
