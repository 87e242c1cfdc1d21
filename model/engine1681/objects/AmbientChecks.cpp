#include "model/engine1681/objects/AmbientChecks.h"

#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/Encoding.h"
#include "model/engine1681/ambient/Forecast.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/engine1681/objects/EffectChecks.h"
#include "model/tree/LiteralPath.h"

#include <future>
#include <numeric>
#include <unordered_set>

namespace welkin::ambient {
namespace {

void checkFraction(const Literal& value, const Way& way, Diagnostics& diagnostics) {
    const bool isOutside = value.number < 0 || value.number > 1;
    if (value.kind != Literal::Kind::Number || !isOutside) return;
    const bool isIntensity = way.parent && way.parent->kind == Literal::Kind::Array && way.parent->key == "intensity";
    if (value.key == "at" || value.key == "alpha" || value.key == "from" || isIntensity)
        diagnostics.push_back({AmbientCode::UnusualValue, value.use, {fromUtf8(dottedText(way.steps())), "0", "1"}});
}

/// Whether the eye could tell them apart: where nothing is laid on, the colour is of no account.
bool looksDifferent(const DayKey& one, const DayKey& other) {
    return one.alpha != other.alpha || (one.color != other.color && one.alpha > 0);
}

void checkClock(const DayClockOptions& clock, const Literal& value, Diagnostics& diagnostics) {
    const std::vector<DayKey>& keys = clock.keys;
    const std::vector<Literal>& written = value.member("keys")->children;
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return keys[index].at; });
    if (looksDifferent(keys[order.front()], keys[order.back()]))
        diagnostics.push_back({AmbientCode::MidnightSeam, written[order.back()].use});
    constexpr double minuteOfDay = 1. / (24 * 60);
    for (std::size_t index = 1; index < order.size(); ++index) {
        const DayKey& before = keys[order[index - 1]];
        const DayKey& key = keys[order[index]];
        if (key.at - before.at < minuteOfDay && looksDifferent(before, key) &&
            (std::abs(key.alpha - before.alpha) > 0.02 || key.color != before.color))
            diagnostics.push_back(
                {AmbientCode::AbruptColourStep, written[order[index]].use, {fromUtf8(phaseText(key.at))}});
    }
}

bool canRoll(const std::vector<WeatherEntry>& entries, const std::string& kind) {
    return std::ranges::any_of(entries,
                               [&](const WeatherEntry& entry) { return entry.kind == kind && entry.weight > 0; });
}

void checkDecidingList(const std::vector<WeatherEntry>& entries, const Literal& list, Diagnostics& diagnostics) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const WeatherEntry& entry = entries[index];
        if (entry.weight > 0) continue;
        const Span weight = list.children[index].member("weight")->use;
        if (entry.weight < 0)
            diagnostics.push_back({AmbientCode::NegativeWeight, weight});
        else if (entry.kind != clearKind && entry.weight == 0 && !canRoll(entries, entry.kind))
            diagnostics.push_back({AmbientCode::KindNeverRolled, weight, {fromUtf8(entry.kind)}});
    }
}

void checkSkies(const WeatherTable& table, const SkiesByPlace& skies, const Literal& value, Diagnostics& diagnostics) {
    if (table.skies.empty()) return;
    std::unordered_set<std::string_view> withList(table.places.size());
    for (const WeatherPlace& place : table.places) withList.insert(place.name);
    std::unordered_map<std::string_view, const SharedSky*> firstSky(table.skies.size());
    for (std::size_t index = 0; index < table.skies.size(); ++index) {
        const SharedSky& sky = table.skies[index];
        const Literal& written = value.member("skies")->children[index];
        checkDecidingList(sky.entries, *written.member("entries"), diagnostics);
        for (std::size_t member = 0; member < sky.places.size(); ++member) {
            const std::string& place = sky.places[member];
            const Span span = written.member("places")->children[member].use;
            if (!withList.contains(place))
                diagnostics.push_back({AmbientCode::PlaceWithoutList, span, {fromUtf8(place)}});
            if (firstSky.try_emplace(place, &sky).first->second != &sky)
                diagnostics.push_back(
                    {AmbientCode::PlaceInTwoSkies, span, {fromUtf8(place), fromUtf8(skies.over(place)->id)}});
        }
    }
}

void checkTable(const WeatherTable& table, const Literal& value, Diagnostics& diagnostics) {
    if (table.fade > table.slot / 2)
        diagnostics.push_back({AmbientCode::FadesNeverFinish, value.member("fadeMs")->use});
    const SkiesByPlace skies(table);
    checkSkies(table, skies, value, diagnostics);
    const std::vector<Literal>& lists = value.member("places")->children;
    for (std::size_t index = 0; index < table.places.size(); ++index) {
        const WeatherPlace& place = table.places[index];
        const Literal& list = lists[index];
        const SharedSky* sky = skies.over(place.name);
        if (!sky) checkDecidingList(place.entries, list, diagnostics);
        for (std::size_t entry = 0; sky && entry < place.entries.size(); ++entry)
            if (const std::string& kind = place.entries[entry].kind; kind != clearKind && !canRoll(sky->entries, kind))
                diagnostics.push_back({AmbientCode::KindOverruledBySky,
                                       list.children[entry].use,
                                       {fromUtf8(kind), fromUtf8(place.name), fromUtf8(sky->id)}});
    }
}

void checkGrade(const Literal& value, double cap, Diagnostics& diagnostics) {
    for (const Literal* strength : {value.member("day"), value.member("night")})
        if (strength && strength->number > cap)
            diagnostics.push_back({AmbientCode::GradeOverCap, strength->use, {QString::number(cap)}});
}

void reportUnfixed(const Object& object, const Literal& value, const Way& way, Diagnostics& diagnostics) {
    if (value.reason->code != TypeScriptCode::NotFixed) return diagnostics.push_back(*value.reason);
    const std::string name = way.parent ? dottedText(way.steps()) : object.name;
    diagnostics.push_back({TypeScriptCode::NotFixed, value.use, {fromUtf8(name), value.reason->arguments[0]}});
}

/// In one walk, since a table may have a million values.
void checkEachValue(const Object& object, Diagnostics& diagnostics) {
    const bool isEffect = object.type >= Object::Type::SwayDef;
    const Diagnostic* lastDoubt = nullptr;
    walk(object.value, [&](const Literal& value, const Way& way) {
        if (value.doubt && std::exchange(lastDoubt, value.doubt.get()) != value.doubt.get())
            diagnostics.push_back(*value.doubt);
        if (isEffect) return true;
        if (value.reason) reportUnfixed(object, value, way, diagnostics);
        checkFraction(value, way, diagnostics);
        return true;
    });
}

template <typename Value, typename Check>
void checkIfRead(const Result<Value>& read, Check check, const Literal& value, Diagnostics& diagnostics) {
    if (read)
        check(*read, value, diagnostics);
    else if (!isForUnknownValue(read.error().code))
        diagnostics.push_back(read.error());
}

/// So that one unknown length hides no other finding. The stand-ins raise none themselves.
std::optional<Literal> withLengthsStoodIn(const Literal& object) {
    std::optional<Literal> copy;
    for (std::size_t index = 0; index < object.children.size(); ++index) {
        const Literal& member = object.children[index];
        if (!member.reason || (member.key != "slotMs" && member.key != "fadeMs" && member.key != "periodMs")) continue;
        if (!copy) copy = object;
        copy->children[index] = Literal::ofNumber(member.key == "fadeMs" ? 0 : 1e12).named(member.key);
    }
    return copy;
}

void checkObject(const Object& object, double gradeCap, Diagnostics& diagnostics) {
    const std::optional<Literal> stoodIn = withLengthsStoodIn(object.value);
    const Literal& value = stoodIn ? *stoodIn : object.value;
    if (object.type == Object::Type::WeatherTable) checkIfRead(readTable(value), checkTable, value, diagnostics);
    if (object.type == Object::Type::Grade)
        checkIfRead(
            readGrade(value),
            [=](const Grade& /*grade*/, const Literal& written, Diagnostics& found) {
                checkGrade(written, gradeCap, found);
            },
            value, diagnostics);
    if (object.type != Object::Type::DayClock) return;
    if (const Literal* offset = value.member("offsetMs", Literal::Kind::Unfixed))
        diagnostics.push_back({TypeScriptCode::OffsetTakenAsZero, offset->use, {fromUtf8(object.name)}});
    const Literal clock = withoutUnfixedOffset(value);
    checkIfRead(readClock(clock), checkClock, clock, diagnostics);
}

bool isLargeTable(const Object& object) {
    constexpr std::size_t manyPlaces = 1000;
    const Literal* places = object.type == Object::Type::WeatherTable ? object.value.member("places") : nullptr;
    return places && places->children.size() > manyPlaces;
}

} // namespace

void checkObjects(const DocumentContents& contents, Diagnostics& diagnostics) {
    const Objects& objects = objectsOf(contents);
    if (objects.empty()) return;
    const Object* gradeAt = pickObject(objects, Object::Type::GradeAt).value_or(nullptr);
    const Literal* cap = gradeAt ? gradeAt->value.member("max") : nullptr;
    // Each half goes through all of a table, which takes as long as fetching it from memory.
    const auto policy = std::ranges::any_of(objects, isLargeTable) ? std::launch::async : std::launch::deferred;
    std::future<Diagnostics> ofValues = std::async(policy, [&] {
        Diagnostics found;
        for (const Object& object : objects)
            if (!object.isCall()) checkEachValue(object, found);
        checkEffects(contents, found);
        return found;
    });
    for (const Object& object : objects)
        if (object.type < Object::Type::SwayDef)
            checkObject(object, cap && !cap->reason ? cap->number : Grade::cap, diagnostics);
    std::ranges::move(ofValues.get(), std::back_inserter(diagnostics));
}

} // namespace welkin::ambient
