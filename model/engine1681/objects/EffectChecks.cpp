#include "model/engine1681/objects/EffectChecks.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/GameLamps.h"
#include "model/engine1681/objects/WeatherLooks.h"
#include "model/engine1681/pixel/SwayProp.h"

namespace welkin::ambient {
namespace {

void checkReach(const Literal& value, const Literal* air, Diagnostics& diagnostics) {
    const SwayDef def = readSwayDef(value, diagnostics);
    const Literal* amp = value.member("amp", Literal::Kind::Number);
    const auto numberOf = [=](const char* key, double otherwise) {
        const Literal* given = air ? air->member(key, Literal::Kind::Number) : nullptr;
        return given ? given->number : otherwise;
    };
    const double wind = numberOf("wind", 1);
    if (!amp || wind <= 0) return;
    constexpr double breeze = 0.4;
    const double needed = windToMove(def.amp, numberOf("minReach", 0));
    if (needed > wind)
        diagnostics.push_back({AmbientCode::PropNeverMoves, amp->use, {QString::number(wind)}});
    else if (needed > breeze && (!air || !air->member("wind", Literal::Kind::Number)))
        diagnostics.push_back({AmbientCode::PropNeedsWind, amp->use, {QString::number(needed)}});
}

void checkKinds(const std::vector<Object>& objects, Diagnostics& diagnostics) {
    const Code code = listsAllLooks(objects) ? AmbientCode::KindWithoutLook : AmbientCode::KindNotPainted;
    for (const Literal* kind : kindsWithoutLook(objects, looksIn(objects, diagnostics)))
        diagnostics.push_back({code, kind->use, {excerptOf(kind->text)}});
}

/// Where a whole set of options is unknown. Painted looks have no fixed value, and are known all the same.
void reportUnread(const Literal& options, Diagnostics& diagnostics) {
    const Literal* unknown = options.reason ? &options : options.member("...", Literal::Kind::Unfixed);
    if (unknown && unknown->reason->code != TypeScriptCode::NotFixed) diagnostics.push_back(*unknown->reason);
}

} // namespace

void checkEffects(const DocumentContents& contents, Diagnostics& diagnostics) {
    const Objects& objects = objectsOf(contents);
    const Object* air = pickObject(objects, Object::Type::SwayAir).value_or(nullptr);
    AnyEffect effect;
    for (const Object& object : objects) {
        if (object.isCall()) continue;
        const Literal* unknown = object.value.reason ? &object.value : object.value.member("...");
        if (unknown && unknown->reason && unknown->reason->code == TypeScriptCode::NotFixed &&
            object.type >= Object::Type::SwayDef && object.type != Object::Type::WeatherLook)
            diagnostics.push_back(
                {TypeScriptCode::NotFixed, unknown->use, {fromUtf8(object.name), unknown->reason->arguments[0]}});
        reportUnread(object.value, diagnostics);
        if (const Literal* looks = object.type == Object::Type::WeatherLayer ? object.value.member("looks") : nullptr) {
            reportUnread(*looks, diagnostics);
            for (const Literal& look : looks->children) reportUnread(look, diagnostics);
        }
        if (object.type == Object::Type::SwayDef)
            checkReach(object.value, air ? &air->value : nullptr, diagnostics);
        else if (object.type > Object::Type::SwayDef)
            readOptions(object.value, effect.optionsOf(object.type), Strictness::Warnings, diagnostics);
    }
    checkKinds(objects, diagnostics);
    checkCalls(objects, diagnostics);
}

} // namespace welkin::ambient
