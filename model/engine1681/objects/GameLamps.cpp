#include "model/engine1681/objects/GameLamps.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/files/Sources.h"
#include "model/engine1681/objects/EffectCall.h"
#include "model/engine1681/objects/EffectOptions.h"

namespace welkin::ambient {
namespace {

bool isLamp(const Object& object) {
    return object.isCall() && object.type != Object::Type::Making;
}

const Object* carriedAmong(const Objects& objects) {
    const Object* widest = nullptr;
    double widestRadius = 0;
    for (const Object& each : objects) {
        if (each.type != Object::Type::SoftLight || !each.call->isMoved) continue;
        const Literal* radius = each.value.member("radius", Literal::Kind::Number);
        if (!radius || radius->number <= widestRadius) continue;
        widest = &each;
        widestRadius = radius->number;
    }
    return widest;
}

const Literal* unknownIn(const Literal& lamp) {
    if (lamp.reason) return &lamp;
    const auto found = std::ranges::find(lamp.children, Literal::Kind::Unfixed, &Literal::kind);
    return found == lamp.children.end() ? nullptr : &*found;
}

/// As the call has it. One that is spread in goes by its key.
QString quoted(const Literal& unknown, const EffectCall& call) {
    if (unknown.use.size() == 0 || !call.span.holds(unknown.use))
        return unknown.key.empty() ? unknown.reason->arguments.value(0) : excerptOf(unknown.key);
    return excerptOf(std::string_view(call.text).substr(unknown.use.begin - call.span.begin, unknown.use.size()));
}

PlacedLamp lampOf(const Object& object, bool isCarried, Diagnostics& findings) {
    PlacedLamp placed{.path = object.path(), .call = object.call->span};
    if (object.type == Object::Type::CaveLamp) placed.lamp = Light();
    if (object.type == Object::Type::SoftLight) placed.lamp = SoftLight();
    const Literal* unknown = unknownIn(object.value);
    Diagnostics unheard;
    readOptions(object.value, placed.options(), Strictness::Warnings, unknown ? unheard : findings);
    if (isCarried) {
        placed.state = PlacedLamp::State::Carried;
        findings.push_back({AmbientCode::CarriedLight, placed.call});
    } else if (unknown) {
        placed.state = PlacedLamp::State::Unknown;
        placed.cause = quoted(*unknown, *object.call);
        findings.push_back({AmbientCode::UnknownLamp, placed.call, {placed.cause}});
    }
    return placed;
}

std::vector<PlacedLamp> readLamps(const Objects& objects, Diagnostics& findings) {
    const Object* carried = carriedAmong(objects);
    std::vector<PlacedLamp> lamps;
    for (const Object& each : objects)
        if (isLamp(each)) lamps.push_back(lampOf(each, &each == carried, findings));
    return lamps;
}

} // namespace

Point PlacedLamp::at() const {
    if (const auto* ofCave = std::get_if<Light>(&lamp)) return ofCave->at;
    if (const auto* soft = std::get_if<SoftLight>(&lamp)) return {soft->x, soft->y};
    return {std::get<Lamp>(lamp).x, std::get<Lamp>(lamp).y};
}

Options PlacedLamp::options() {
    return std::visit([](auto& each) { return optionsOf(each); }, lamp);
}

std::vector<PlacedLamp> gameLampsIn(const Objects& objects) {
    Diagnostics unheard;
    return readLamps(objects, unheard);
}

GameLights lightsOf(const std::vector<PlacedLamp>& lamps) {
    GameLights lights;
    for (const PlacedLamp& each : lamps) {
        if (each.state == PlacedLamp::State::Carried) lights.carried = std::get<SoftLight>(each.lamp);
        if (each.state != PlacedLamp::State::Fixed) continue;
        if (const auto* lamp = std::get_if<Lamp>(&each.lamp)) lights.lamps.push_back(*lamp);
        if (const auto* lamp = std::get_if<Light>(&each.lamp)) lights.caveLamps.push_back(*lamp);
        if (const auto* light = std::get_if<SoftLight>(&each.lamp)) lights.softLights.push_back(*light);
    }
    return lights;
}

void checkCalls(const Objects& objects, Diagnostics& findings) {
    readLamps(objects, findings);
    for (const Object& each : objects)
        if (each.call && each.call->unknownFeed)
            findings.push_back(
                {AmbientCode::UnknownFeed, *each.call->unknownFeed, {fromUtf8(traits(each.call->effect).name)}});
}

} // namespace welkin::ambient
