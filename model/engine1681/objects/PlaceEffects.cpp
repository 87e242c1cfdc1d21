#include "model/engine1681/objects/PlaceEffects.h"

#include "model/base/text/Ascii.h"
#include "model/engine1681/objects/Ambience.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/engine1681/objects/GameLamps.h"

#include <ranges>

namespace welkin::ambient {
namespace {

using Type = Object::Type;

bool makes(const Object& object, Type effect) {
    return object.type == Type::Making && object.call->effect == effect;
}

/// A grade goes by its own name, as `GRADES.pass` and `meadow.grade` do, and then by its file's.
NamesAround namesOfGrade(const Object& grade) {
    NamesAround names;
    for (const std::string_view step : ascii::split(grade.name, [](char byte) { return byte == '.'; }))
        names.insert(names.begin(), {std::string(step)});
    // The name of a place may hold dots.
    names.insert(names.begin(), {grade.value.key});
    if (grade.call) names.insert(names.end(), grade.call->within.begin(), grade.call->within.end());
    return names;
}

/// Options belong where the call does that they are given to.
NamesAround namesAround(const Object& object, const std::multimap<FileId, const EffectCall*>& makings) {
    if (object.type == Type::Grade) return namesOfGrade(object);
    if (object.call) return object.call->within;
    const auto [first, last] = makings.equal_range(object.value.use.file);
    for (const auto& [file, call] : std::ranges::subrange(first, last))
        if (call->effect == object.type && call->span.holds(object.value.use)) return call->within;
    return {};
}

std::optional<ClockFeed> feedOf(const Objects& here, Type effect) {
    for (const Object& each : here)
        if (makes(each, effect) && each.call->feed) return each.call->feed;
    return std::nullopt;
}

/// Whether all that tints the picture is fed by the clock, so that no place's grade shows.
bool isGradedByClockAlone(const Objects& here) {
    return feedOf(here, Type::ColorGrade) && std::ranges::none_of(here, [](const Object& each) {
               return (makes(each, Type::ColorGrade) && !each.call->feed) ||
                      (each.type == Type::Grade && each.isInWelkinJson);
           });
}

/// The others stay in the list, since a saved Moment has one of each kind.
void emptyOtherDrifts(const Objects& here, PixelEffects& effects) {
    Diagnostics unheard;
    std::vector<DriftKind> made;
    for (const Object& each : here)
        if (each.type == Type::Drift) made.push_back(readDrift(each.value, effects.lifeColors, unheard).kind);
    for (DriftOptions& drift : effects.drifts)
        if (!made.empty() && std::ranges::count(made, drift.kind) == 0) drift.count = 0;
}

} // namespace

PixelSwitch switchOf(Type type) {
    switch (type) {
    case Type::Grade:
    case Type::GradeAt:
    case Type::ColorGrade: return &PixelSwitches::grade;
    case Type::SwayDef:
    case Type::SwayAir: return &PixelSwitches::sway;
    case Type::NightShade: return &PixelSwitches::night;
    case Type::Darkness: return &PixelSwitches::cave;
    case Type::LightLayer: return &PixelSwitches::lightLayer;
    case Type::WeatherLayer:
    case Type::WeatherLook:
    case Type::WeatherArt: return &PixelSwitches::weather;
    case Type::DitherVignette:
    case Type::Heartbeat: return &PixelSwitches::vignette;
    case Type::Drift: return &PixelSwitches::drift;
    case Type::Birds: return &PixelSwitches::birds;
    case Type::Butterflies: return &PixelSwitches::butterflies;
    case Type::Fireflies: return &PixelSwitches::fireflies;
    case Type::ChimneySmoke: return &PixelSwitches::smoke;
    default: return nullptr;
    }
}

bool isOfEffect(PixelSwitch which) {
    return std::ranges::any_of(objectTypes(), [=](const TypeTraits& each) { return switchOf(each.type) == which; });
}

bool PlaceObjects::isMade(Type type) const {
    return std::ranges::any_of(objects, [=](const Object& each) {
        return each.type == Type::Making && switchOf(each.call->effect) == switchOf(type);
    });
}

bool PlaceObjects::has(Type type) const {
    return isMade(type) || std::ranges::any_of(objects, [=](const Object& each) {
               return switchOf(each.type) == switchOf(type) &&
                      (each.isInWelkinJson || each.name.starts_with(optionsName(traits(each.type))));
           });
}

bool PlaceObjects::isUnderground() const {
    const auto isMadeAmong = [](std::span<const Object> some, Type effect) {
        return std::ranges::any_of(some, [=](const Object& each) { return makes(each, effect); });
    };
    for (const std::span<const Object> some : {std::span(objects).first(own), std::span(objects)}) {
        if (isMadeAmong(some, Type::NightShade)) return false;
        if (isMadeAmong(some, Type::Darkness)) return true;
    }
    return false;
}

PlaceEffects::PlaceEffects(const Objects& objects, const Literal* table) {
    std::multimap<FileId, const EffectCall*> makings;
    for (const Object& each : objects)
        if (each.type == Type::Making) makings.emplace(each.call->span.file, each.call.get());
    m_makesEffects = !makings.empty();

    std::optional<PlaceNames> names;
    for (const Object& each : objects) {
        if (each.type == Type::DayClock || each.type == Type::WeatherTable) continue;
        Placed& placed = m_objects.emplace_back(Placed{each});
        const NamesAround around = namesAround(each, makings);
        if (around.empty()) continue;
        if (!names) names.emplace(table);
        placed.places = names->mentionsIn(around);
        if (!placed.places.empty()) m_differsByPlace = true;
    }
    const Literal* skies = table && m_differsByPlace ? table->member("skies") : nullptr;
    if (!skies) return;
    for (const Literal& sky : skies->children)
        if (const Literal* members = sky.member("places"))
            for (const Literal& place : members->children) m_skyOfPlace[place.text] = sky.key;
}

PlaceObjects PlaceEffects::objectsAt(std::string_view place) const {
    PlaceObjects here;
    const auto takeThoseOf = [&](std::string_view name, bool isSky) {
        const auto isIt = [&](const PlaceNames::Mention& each) { return each.name == name && each.isSky == isSky; };
        for (const Placed& each : m_objects) {
            const bool isTaken = isSky && std::ranges::count(here.objects, each.object.name, &Object::name) > 0;
            if (std::ranges::any_of(each.places, isIt) && !isTaken) here.objects.push_back(each.object);
        }
    };
    takeThoseOf(place, false);
    if (const auto sky = m_skyOfPlace.find(place); sky != m_skyOfPlace.end()) takeThoseOf(sky->second, true);
    here.own = here.objects.size();
    for (const Placed& each : m_objects)
        if (each.places.empty()) here.objects.push_back(each.object);
    return here;
}

std::string PlaceEffects::placeOf(std::string_view object) const {
    const auto found = std::ranges::find_if(m_objects, [=](const Placed& each) { return each.object.name == object; });
    if (found == m_objects.end() || found->places.empty()) return {};
    const PlaceNames::Mention& first = found->places.front();
    if (!first.isSky) return first.name;
    for (const auto& [place, sky] : m_skyOfPlace)
        if (sky == first.name) return place;
    return {};
}

/// Where nothing tells how the game uses its grades, the first stands in for one that a place lacks.
std::optional<Grade> PlaceEffects::gradeAmong(const Objects& here) const {
    const Object* grade = pickObject(here, Type::Grade).value_or(nullptr);
    for (auto each = m_objects.begin(); !grade && !m_makesEffects && each != m_objects.end(); ++each)
        if (each->object.type == Type::Grade) grade = &each->object;
    if (!grade || isGradedByClockAlone(here)) return std::nullopt;
    const Result<Grade> read = readGrade(grade->value);
    return read ? std::optional(*read) : std::nullopt;
}

PixelMoment PlaceEffects::sceneAt(std::string_view place) const {
    const PlaceObjects here = objectsAt(place);
    PixelMoment scene{.grade = gradeAmong(here.objects), .lights = lightsOf(gameLampsIn(here.objects))};
    ambienceOf(here.objects).applyTo(scene);
    if (!m_makesEffects) {
        scene.switches.lightLayer = here.has(Type::LightLayer);
        scene.switches.night = !scene.switches.lightLayer || here.has(Type::NightShade);
        return scene;
    }
    for (const TypeTraits& type : objectTypes())
        if (const PixelSwitch shown = switchOf(type.type)) scene.switches.*shown = here.has(type.type);
    scene.isUnderground = here.isUnderground();
    if (scene.isUnderground) scene.switches.night = false;
    scene.feeds = {feedOf(here.objects, Type::ColorGrade), feedOf(here.objects, Type::Darkness),
                   feedOf(here.objects, Type::LightLayer)};
    emptyOtherDrifts(here.objects, scene.effects);
    return scene;
}

} // namespace welkin::ambient
