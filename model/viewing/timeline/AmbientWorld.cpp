#include "model/viewing/timeline/AmbientWorld.h"

#include "model/base/diagnostics/KnownNames.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/text/Encoding.h"
#include "model/engine1681/ambient/KindLook.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/weather/Ephemeris.h"

namespace welkin {

using ambient::Object;

Result<AmbientWorld> AmbientWorld::of(const DocumentContents& contents, const Choice& choice) {
    AmbientWorld world;
    world.m_site = contents.site;
    // The name picks the object that bears it. Of each other type, the first is taken.
    const auto named = std::ranges::find(ambient::objectsOf(contents), choice.object, &Object::name);
    if (!choice.object.empty() && named == ambient::objectsOf(contents).end())
        return refuse(ViewCode::NoSuchObject,
                      {fromUtf8(choice.object), knownNames(ambient::objectsOf(contents), &Object::name)});
    const auto nameFor = [&](Object::Type type) {
        return !choice.object.empty() && named->type == type ? choice.object : "";
    };

    if (const auto object =
            pickObject(ambient::objectsOf(contents), Object::Type::DayClock, nameFor(Object::Type::DayClock))) {
        const auto options = ambient::readClock(ambient::withoutUnfixedOffset((*object)->value));
        if (!options) return tl::make_unexpected(options.error());
        world.m_clock.emplace(*options);
    }
    if (const auto object =
            pickObject(ambient::objectsOf(contents), Object::Type::Grade, nameFor(Object::Type::Grade))) {
        const auto grade = ambient::readGrade((*object)->value);
        if (!grade) return tl::make_unexpected(grade.error());
        if (!nameFor(Object::Type::Grade).empty()) world.m_chosenGrade = *grade;
    }
    const Result<const Object*> table =
        pickObject(ambient::objectsOf(contents), Object::Type::WeatherTable, nameFor(Object::Type::WeatherTable));
    if (table || !choice.place.empty()) {
        const Outcome taken = table.and_then([&](const Object* each) { return world.takeTable(*each, choice.place); });
        if (!taken) return tl::make_unexpected(taken.error());
    }
    world.m_effects = ambient::PlaceEffects(ambient::objectsOf(contents), table ? &(*table)->value : nullptr);
    world.m_scene = world.m_effects.sceneAt(world.m_place);
    return world;
}

Outcome AmbientWorld::takeTable(const Object& table, const std::string& place) {
    const Literal* places = table.value.member("places");
    m_place = place.empty() && places && !places->children.empty() ? places->children.front().key : place;
    return ambient::readTable(table.value, m_place).and_then([&](ambient::WeatherTable read) -> Outcome {
        m_table = std::move(read);
        if (place.empty() || m_table.place(place)) return {};
        return tl::make_unexpected(ambient::noSuchPlace(m_table, place));
    });
}

Instant AmbientWorld::instantOf(LocalTime time, Date date) const {
    if (!m_clock) return m_site.zone.toInstant(time);
    return m_clock->timeOf((time - date) / wholeDay, Instant(date.time_since_epoch()));
}

Instant AmbientWorld::sunTimeOf(Instant time) const {
    if (!m_clock) return time;
    const Date date = dateOf(LocalTime(time.time_since_epoch()));
    return m_site.zone.toInstant(date + wholeDay * m_clock->at(time).phase);
}

ambient::PixelMoment AmbientWorld::villageAt(Instant time, ambient::Weather weather, std::string_view place) const {
    const bool isAsChosen = place.empty() || place == m_place || !m_effects.differsByPlace();
    ambient::PixelMoment moment = isAsChosen ? m_scene : m_effects.sceneAt(place);
    moment.time = time;
    moment.day = dayAt(time);
    moment.weatherKind = weather.kind;
    moment.weatherIntensity = weather.intensity;
    if (m_chosenGrade) {
        moment.grade = m_chosenGrade;
        moment.switches.grade = true;
    }
    return moment;
}

ambient::DayState AmbientWorld::dayAt(Instant time) const {
    if (m_clock) return m_clock->at(time);
    return ambient::dayUnderSun(timeOfDay(m_site.zone.toLocal(time)) / wholeDay,
                                ephemerisAt(time, m_site.place).sun.altitude);
}

ambient::Weather AmbientWorld::weatherAt(Instant time) const {
    return ambient::Forecast(m_table, m_place).at(time);
}

} // namespace welkin
