#include "model/engine1681/typescript/writing/AddedEffects.h"

#include "model/document/TreeEdit.h"
#include "model/document/WelkinJson.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/typescript/writing/Additions.h"

namespace welkin::typescript {
namespace {

using ambient::Object;

/// Depths and snapping are left out unless the user has set them, or there is nothing else.
Literal optionsToWrite(Object::Type effect, const Object* previewed) {
    ambient::AnyEffect values;
    Options options = values.optionsOf(effect);
    Diagnostics unheard;
    if (previewed) readOptions(previewed->value, options, Strictness::Warnings, unheard);
    const auto isDetail = [=](const Option& each) {
        const bool isOfDrawing = each.key == "snap" || each.key == "depth" || each.key.ends_with("Depth");
        const bool isUnused = each.key == "mouths" || each.key == "top";
        return (isOfDrawing || isUnused) && !(previewed && previewed->value.member(each.key));
    };
    if (!std::ranges::all_of(options, isDetail)) std::erase_if(options, isDetail);
    return writtenOptions(options);
}

} // namespace

Outcome addEffect(Document& document, Object::Type effect) {
    const ambient::Objects& objects = ambient::objectsOf(document.contents());
    const auto found =
        std::ranges::find_if(objects, [=](const Object& each) { return each.type == effect && each.isInWelkinJson; });
    const Object* previewed = found == objects.end() ? nullptr : &*found;
    Literal value = optionsToWrite(effect, previewed);
    TreePath inCompanion = welkin_json::pathOf(traits(effect).welkinKey);
    if (traits(effect).several) {
        value.key = previewed ? previewed->value.key : (effect == Object::Type::Drift ? "leaves" : "prop");
        inCompanion = inCompanion / value.key;
    }
    TreeEdit edit(document);
    if (previewed) edit.remove(inCompanion);
    return edit.then([&] { return addToGame(document, effect, value).map([](const std::string& /*name*/) {}); })
        .commit();
}

std::string makingOf(const ambient::Objects& objects, Object::Type effect) {
    using enum Object::Type;
    const auto found = std::ranges::find_if(objects, [=](const Object& each) {
        return each.type == effect && !each.isInWelkinJson &&
               (effect == SwayDef || each.name.starts_with(optionsName(traits(effect))));
    });
    if (found == objects.end()) return {};
    const std::string& name = found->name;
    const std::string start = "new " + std::string(traits(effect).name) + "(stage, ";
    const auto with = [&](const char* more) { return start + "{ ..." + name + ", " + more + " })"; };
    switch (effect) {
    case SwayDef: return "new SwayProp(image, " + name + ")";
    case ColorGrade: return start + "() => clock.at(serverNow()), " + name + ")";
    case Darkness: return start + name + ".color, " + name + ".alpha, " + name + ")";
    case NightShade: return with("clock");
    case WeatherLayer: return with("looks: paintWeatherArt(stage.textures)");
    case Butterflies:
    case Fireflies: return with("home: sourceOf(boxes)");
    case ChimneySmoke: return with("mouths");
    default: return start + name + ")";
    }
}

} // namespace welkin::typescript
