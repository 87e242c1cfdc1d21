#pragma once

#include "model/review/topics/ChangeList.h"
#include "model/weather/Field.h"

namespace welkin::review {

struct WeatherValueChange : ValueChange {
    std::optional<Field> field;
    std::optional<std::size_t> layer; ///< Among the new clouds.
};

/// The most telling first. The one that makes it another kind of weather says so as its consequence.
std::vector<WeatherValueChange> weatherChanges(const Conditions& before, const Conditions& after, Celsius air);

/// One value, whether or not it differs.
ValueChange fieldChange(const Conditions& before, const Conditions& after, Field field);

/// As meant, and then whatever else differs as the game reads it. Tells whether that reading differs at all.
bool compareSkies(ChangeList& list, const Subject& subject, const WrittenSky& before, const WrittenSky& after);

QString metresText(Metres length);

} // namespace welkin::review
