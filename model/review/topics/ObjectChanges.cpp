#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/engine1681/objects/EffectCall.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/PlaceEffects.h"
#include "model/review/topics/Pairing.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/ValueComparer.h"

namespace welkin::review {
namespace {

using ObjectType = ambient::Object::Type;

struct PlacedObject {
    const ambient::Object* object;
    std::string place; ///< Empty if it is of every place.
    bool hasRivals;    ///< The document has more of its type.

    /// For the making of an effect, that effect.
    ObjectType type() const { return isMaking() ? object->call->effect : object->type; }
    bool isMaking() const { return object->type == ObjectType::Making; }
};

std::vector<PlacedObject> placedObjectsOf(const DocumentContents& contents) {
    const ambient::Objects& objects = ambient::objectsOf(contents);
    const auto table = ambient::pickObject(objects, ObjectType::WeatherTable);
    const ambient::PlaceEffects effects(objects, table ? &(*table)->value : nullptr);
    std::map<ObjectType, int> counts;
    for (const ambient::Object& each : objects) ++counts[each.type];
    std::vector<PlacedObject> placed;
    for (const ambient::Object& each : objects)
        placed.push_back({&each, effects.differsByPlace() ? effects.placeOf(each.name) : "", counts[each.type] > 1});
    return placed;
}

bool showsAtNight(ObjectType type) {
    using enum ObjectType;
    return type == NightShade || type == Fireflies || type == LightLayer || type == Lamp || type == SoftLight;
}

Sight sightOf(const PlacedObject& placed) {
    using enum ObjectType;
    const ObjectType type = placed.type();
    Sight sight{.hour = std::chrono::hours(showsAtNight(type) ? 23 : 12)};
    if (type != DayClock && type != WeatherTable) sight.view = View::Village;
    if (!placed.place.empty()) sight.weather = {WeatherSourceId::Kind::Place, placed.place};
    if (type == DayClock || type == WeatherTable || (type == Grade && placed.place.empty()))
        sight.object = placed.object->name;
    sight.needsWeather = type == WeatherLayer || type == WeatherLook || type == WeatherArt;
    if (type == WeatherTable || sight.needsWeather) sight.reach = 30 * wholeDay;
    if (type == Grade) sight.reach = wholeDay / 2;
    return sight;
}

/// An effect holds the whole clock that it is given, whose changes are told once, as the clock's own.
Literal withClockNamed(Literal options, const Document& document) {
    const ambient::Objects& objects = ambient::objectsOf(document.contents());
    for (Literal& member : options.children) {
        if (member.key != "clock") continue;
        const auto clock = std::ranges::find_if(objects, [&](const ambient::Object& each) {
            return each.type == ObjectType::DayClock && each.value.span == member.span;
        });
        if (clock == objects.end()) continue;
        const bool isOnly = std::ranges::count(objects, ObjectType::DayClock, &ambient::Object::type) == 1;
        member = Literal::ofText(isOnly ? ambient::traits(clock->type).name : clock->name).named("clock");
    }
    return options;
}

class ObjectComparer {
    Q_DECLARE_TR_FUNCTIONS(ObjectComparer)

public:
    explicit ObjectComparer(ChangeList& list) : m_list(list), m_values(list, {}) {}

    void compare() {
        const std::vector before = placedObjectsOf(m_list.before().contents());
        const std::vector after = placedObjectsOf(m_list.after().contents());
        using Placed = const PlacedObject&;
        const auto byType = [](Placed one, Placed other) {
            return one.object->type == other.object->type && one.type() == other.type();
        };
        // A call's name is only a number, and a look is that of the kind it is named after.
        const auto byName = [&](Placed one, Placed other) {
            return byType(one, other) && !one.object->isCall() && one.object->name == other.object->name;
        };
        const auto mayBeRenamed = [&](Placed one, Placed other) {
            return byType(one, other) &&
                   (one.type() != ObjectType::WeatherLook || one.object->value.key == other.object->value.key);
        };
        const auto byPlace = [&](Placed one, Placed other) {
            return mayBeRenamed(one, other) && one.place == other.place;
        };
        const auto byValue = [&](Placed one, Placed other) {
            return m_values.areAlike(one.object->value, other.object->value);
        };
        Pairing objects(before, after);
        // Where the names are only numbered, one that is added above shifts them.
        objects.by([&](Placed one, Placed other) { return byName(one, other) && byValue(one, other); });
        objects.by([&](Placed one, Placed other) {
            return byName(one, other) && !isNumbered(one, before) && !isNumbered(other, after);
        });
        objects.by([&](Placed one, Placed other) { return byPlace(one, other) && byValue(one, other); });
        objects.by([&](Placed one, Placed other) { return mayBeRenamed(one, other) && byValue(one, other); });
        objects.by(byName).by([&](Placed one, Placed other) {
            return byPlace(one, other) && (one.object->isCall() || !(one.hasRivals && other.hasRivals) ||
                                           one.object->value.key == other.object->value.key);
        });
        for (const auto& [old, now] : objects.pairs()) {
            if (old && now)
                compareObject(*old, *now);
            else if (now)
                m_list.added(subjectOf(*now, true), details(*now, m_list.after()));
            else
                m_list.removed(subjectOf(*old, false), details(*old, m_list.before()));
        }
    }

private:
    static bool isNumbered(const PlacedObject& placed, const std::vector<PlacedObject>& all) {
        const std::string& name = placed.object->name;
        return name.find('#') != std::string::npos ||
               std::ranges::any_of(
                   all, [second = name + "#2"](const PlacedObject& each) { return each.object->name == second; });
    }

    static QString titleOf(const PlacedObject& placed) {
        const ambient::Object& object = *placed.object;
        const QString type = fromUtf8(ambient::traits(placed.type()).name);
        if (placed.isMaking()) return tr("Effect %1").arg(type);
        if (object.isCall()) return tr("Lamp %1").arg(excerptOf(object.name));
        if (placed.hasRivals || ambient::traits(object.type).several) return type + u' ' + excerptOf(object.name);
        if (object.type == ObjectType::DayClock) return tr("Day clock");
        return object.type == ObjectType::WeatherTable ? tableTitle() : type;
    }

    Subject subjectOf(const PlacedObject& placed, bool isInNew) const {
        const Span span = placed.isMaking() ? placed.object->call->span : placed.object->value.span;
        Subject subject{titleOf(placed), fromUtf8(placed.object->name), isInNew ? std::optional(span) : std::nullopt,
                        sightOf(placed)};
        if ((isInNew ? m_list.after() : m_list.before()).isCompanion(span.file))
            subject.name = previewOnly(subject.name);
        return subject;
    }

    static QString placeText(const PlacedObject& placed) {
        return placed.place.empty() ? tr("everywhere") : excerptOf(placed.place);
    }

    QString details(const PlacedObject& placed, const Document& side) const {
        return placed.isMaking() ? placeText(placed) : m_values.textOf(&placed.object->value, side);
    }

    Options optionsFor(ObjectType type) {
        if (type == ObjectType::Grade) return ambient::optionsOf(m_grade);
        if (type == ObjectType::Lamp) return ambient::optionsOf(m_lamp);
        return type == ObjectType::CaveLamp ? ambient::optionsOf(m_caveLamp) : m_effects.optionsOf(type);
    }

    /// What the game makes of its clock for an effect, as a value that can be compared.
    static Literal feedOf(const ambient::EffectCall& call) {
        if (call.unknownFeed) return Literal::unfixed({AmbientCode::UnknownFeed, *call.unknownFeed});
        if (!call.feed) return {};
        return Literal::object({(call.feed->color ? Literal::ofNumber(*call.feed->color) : Literal()).named("color"),
                                Literal::ofNumber(call.feed->constant).named("constant"),
                                Literal::ofNumber(call.feed->perAlpha).named("perAlpha"),
                                Literal::ofNumber(call.feed->perNight).named("perNight")});
    }

    void compareObject(const PlacedObject& before, const PlacedObject& after) {
        const Subject subject = subjectOf(after, true);
        const ambient::Object& old = *before.object;
        const ambient::Object& now = *after.object;
        // The options of an effect go where it is made.
        if (now.isCall() || now.type == ObjectType::Grade)
            m_list.compare(subject, {"place", tr("place"), {placeText(before), placeText(after)}});
        const auto prefix = [](const ambient::Object& each) {
            return each.prefix ? excerptOf(*each.prefix) : notSetText();
        };
        m_list.compare(subject, {"prefix", tr("prefix of its textures"), {prefix(old), prefix(now)}});
        if (now.type == ObjectType::DayClock) return compareClocks(m_list, subject, old.value, now.value);
        if (now.type == ObjectType::WeatherTable) return compareTables(m_list, subject, old.value, now.value);
        const Literal oldValue = before.isMaking() ? feedOf(*old.call) : withClockNamed(old.value, m_list.before());
        const Literal newValue = after.isMaking() ? feedOf(*now.call) : withClockNamed(now.value, m_list.after());
        ValueComparer(m_list, subject, after.isMaking() ? Options() : optionsFor(now.type))
            .compare(&oldValue, &newValue, after.isMaking() ? "feed" : "");
    }

    ChangeList& m_list;
    ValueComparer m_values;
    // The options are tied to these.
    ambient::AnyEffect m_effects;
    ambient::Grade m_grade;
    ambient::Lamp m_lamp;
    ambient::Light m_caveLamp;
};

} // namespace

void compareObjects(ChangeList& list) {
    if (ambient::objectsOf(list.before().contents()).empty() && ambient::objectsOf(list.after().contents()).empty())
        return;
    ObjectComparer(list).compare();
}

} // namespace welkin::review
