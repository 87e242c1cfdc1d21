#include "model/viewing/timeline/AmbientWorld.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/engine1681/ambient/KindLook.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/weather/Ephemeris.h"

namespace welkin {

using ambient::Object;

Result<AmbientWorld> AmbientWorld::of(const DocumentContents& contents, const Choice& choice) {
    AmbientWorld world;
    world.m_site = contents.site;
    world.m_ambience = ambient::ambienceOf(ambient::objectsOf(contents));
    // The name picks the object that bears it. Of each other type, the first is taken.
    const auto named = std::ranges::find(ambient::objectsOf(contents), choice.object, &Object::name);
    if (!choice.object.empty() && named == ambient::objectsOf(contents).end())
        return refuse(ViewCode::NoSuchObject, {fromUtf8(choice.object)});
    const auto nameFor = [&](Object::Type type) {
        return !choice.object.empty() && named->type == type ? choice.object : "";
    };

    if (const auto object =
            pickObject(ambient::objectsOf(contents), Object::Type::DayClock, nameFor(Object::Type::DayClock))) {
        const auto options = ambient::readClock((*object)->value);
        if (!options) return tl::make_unexpected(options.error());
        world.m_clock.emplace(*options);
    }
    if (const auto object =
            pickObject(ambient::objectsOf(contents), Object::Type::Grade, nameFor(Object::Type::Grade))) {
        const auto grade = ambient::readGrade((*object)->value);
        if (!grade) return tl::make_unexpected(grade.error());
        world.m_grade = *grade;
    }
    if (choice.place.empty() && !pickObject(ambient::objectsOf(contents), Object::Type::WeatherTable)) return world;
    return pickObject(ambient::objectsOf(contents), Object::Type::WeatherTable, nameFor(Object::Type::WeatherTable))
        .and_then([&](const Object* table) {
            if (nameFor(Object::Type::Grade).empty()) world.matchGradesToPlaces(ambient::objectsOf(contents), *table);
            return world.takeTable(*table, choice.place);
        })
        .map([&] { return world; });
}

/// The engine leaves it to the game to pick a grade. One that is named after a place, or else after its sky, as in
/// `GRADES.pass`, is taken to be that place's.
void AmbientWorld::matchGradesToPlaces(const std::vector<Object>& objects, const Object& table) {
    std::map<std::string, ambient::Grade> byName;
    for (const Object& each : objects) {
        if (each.type != Object::Type::Grade) continue;
        if (const auto grade = ambient::readGrade(each.value))
            byName.try_emplace(ascii::lowered(each.name.substr(each.name.rfind('.') + 1)), *grade);
    }
    const auto match = [&](const std::string& place, const std::string& name) {
        if (const auto found = byName.find(ascii::lowered(name)); found != byName.end())
            m_gradesByPlace.try_emplace(place, found->second);
    };
    const Literal* places = table.value.member("places");
    const Literal* skies = table.value.member("skies");
    if (byName.size() < 2 || !places) return;
    for (const Literal& place : places->children) match(place.key, place.key);
    if (!skies) return;
    for (const Literal& sky : skies->children)
        if (const Literal* members = sky.member("places"))
            for (const Literal& place : members->children) match(place.text, sky.key);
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
    const auto own = m_gradesByPlace.find(place.empty() ? m_place : place);
    ambient::PixelMoment moment{.time = time,
                                .day = dayAt(time),
                                .weatherKind = std::string(weather.kind),
                                .weatherIntensity = weather.intensity,
                                .grade = own == m_gradesByPlace.end() ? m_grade : own->second};
    m_ambience.applyTo(moment);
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
