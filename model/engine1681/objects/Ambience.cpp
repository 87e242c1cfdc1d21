#include "model/engine1681/objects/Ambience.h"

#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/WeatherLooks.h"

#include <ranges>
#include <set>

namespace welkin::ambient {
namespace {

using Type = Object::Type;

/// The rectangles of cloth and tufts belong to the game's sprites, so the village keeps its own.
void takeSway(const SwayDef& given, VillageSway& village) {
    for (SwayDef* prop : {&village.tree, &village.bush, &village.banner, &village.reeds})
        if (prop->mode == given.mode)
            std::tie(prop->amp, prop->speed, prop->top) = std::tie(given.amp, given.speed, given.top);
}

void takeDrifts(const std::vector<Object>& objects, PixelEffects& effects) {
    constexpr std::size_t mostDrifts = 32;
    Diagnostics unheard;
    std::set<DriftKind> replaced;
    for (const Object& object : objects) {
        if (object.type != Type::Drift || effects.drifts.size() >= mostDrifts) continue;
        const DriftOptions drift = readDrift(object.value, effects.lifeColors, unheard);
        if (replaced.insert(drift.kind).second)
            *std::ranges::find(effects.drifts, drift.kind, &DriftOptions::kind) = drift;
        else
            effects.drifts.push_back(drift);
    }
}

template <typename Items, typename Write>
void addNumbered(Literal& root, Type type, Items items, Write write) {
    Literal all = Literal::object().named(traits(type).welkinKey);
    for (auto& item : items) all.children.push_back(write(item).named(std::to_string(all.children.size())));
    root.children.push_back(std::move(all));
}

} // namespace

void Ambience::applyTo(PixelMoment& moment) const {
    moment.effects = effects;
    moment.gradePlacement = gradePlacement;
    moment.air = air;
}

Ambience ambienceOf(const std::vector<Object>& objects) {
    Ambience ambience;
    Diagnostics unheard;
    const auto read = [&](Type type) {
        if (const auto object = pickObject(objects, type))
            readOptions((*object)->value, optionsOf(type, ambience), Strictness::Warnings, unheard);
    };
    // The colours come first, since they decide which keys there are.
    read(Type::LifeArt);
    ambience.effects = PixelEffects(ambience.effects.lifeColors);
    for (const TypeTraits& type : objectTypes())
        if (!type.several) read(type.type);
    for (const Object& object : objects | std::views::reverse)
        if (object.type == Type::SwayDef) takeSway(readSwayDef(object.value, unheard), ambience.effects.sway);
    takeDrifts(objects, ambience.effects);
    ambience.effects.weather.looks.clear();
    for (const PlacedLook& each : looksIn(objects, unheard)) ambience.effects.weather.looks[each.kind] = each.look;
    return ambience;
}

void addPrefixedArt(const std::vector<Object>& objects, Textures& textures) {
    constexpr int mostPainters = 16;
    const Textures own = textures;
    Diagnostics unheard;
    int painters = 0;
    for (const Object& painter : objects) {
        if (!painter.prefix || painters == mostPainters) continue;
        ++painters;
        const bool isWeather = painter.type == Type::WeatherArt;
        Ambience given;
        readOptions(painter.value, optionsOf(painter.type, given), Strictness::Warnings, unheard);
        if (isWeather)
            paintWeatherArt(textures, given.effects.weatherColors, *painter.prefix);
        else
            paintLifeArt(textures, given.effects.lifeColors, *painter.prefix);
        if (pickObject(objects, painter.type) != &painter) continue;
        // Keys without a fixed value are the first painter's, and go by the usual prefix here.
        const std::string usual(isWeather ? weatherArtPrefix : lifeArtPrefix);
        for (const auto& [key, bitmap] : own)
            if (key.starts_with(*painter.prefix))
                textures.try_emplace(usual + key.substr(painter.prefix->size()), bitmap);
    }
}

Literal writtenEffects(const PixelEffects& effects) {
    Ambience given{effects};
    Ambience usual{PixelEffects(effects.lifeColors)};
    usual.effects.lifeColors = {};
    Literal root = Literal::object();
    for (const TypeTraits& type : objectTypes()) {
        Literal written = writtenOptions(optionsOf(type.type, given), optionsOf(type.type, usual));
        if (type.type == Type::WeatherLayer && effects.weather.looks != usual.effects.weather.looks)
            written.children.push_back(writtenLooks(effects.weather.looks));
        if (!written.children.empty()) root.children.push_back(written.named(type.welkinKey));
    }
    const auto& [tree, bush, banner, reeds] = effects.sway;
    if (effects.sway != usual.effects.sway)
        addNumbered(root, Type::SwayDef, std::vector{tree, bush, banner, reeds},
                    [](SwayDef& def) { return writtenOptions(optionsOf(def)); });
    if (effects.drifts != usual.effects.drifts)
        addNumbered(root, Type::Drift, effects.drifts,
                    [](DriftOptions& drift) { return writtenOptions(optionsOf(drift)); });
    return root;
}

PixelEffects effectsFrom(const Literal& written) {
    Diagnostics unheard;
    return ambienceOf(objectsIn(written, unheard)).effects;
}

SwayDef readSwayDef(const Literal& value, Diagnostics& findings) {
    SwayDef def;
    if (const Literal* tufts = value.member("tufts")) {
        for (const Literal& list : tufts->children) {
            bool isNumber = false;
            const int variant = QByteArray::fromStdString(list.key).toInt(&isNumber);
            if (isNumber) def.tufts.try_emplace(variant);
        }
    }
    readOptions(value, optionsOf(def), Strictness::Warnings, findings);
    return def;
}

DriftOptions readDrift(const Literal& value, const LifeColors& colours, Diagnostics& findings) {
    DriftOptions drift;
    readOptions(value, optionsOf(drift), Strictness::Warnings, findings);
    const PixelEffects village(colours);
    drift = *std::ranges::find(village.drifts, drift.kind, &DriftOptions::kind);
    // Unlike the village's embers, the engine's need no source unless they are told to.
    drift.sourceOnly = false;
    Diagnostics unheard;
    readOptions(value, optionsOf(drift), Strictness::Warnings, unheard);
    return drift;
}

} // namespace welkin::ambient
