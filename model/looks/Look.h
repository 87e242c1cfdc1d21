#pragma once

#include "model/document/Sky.h"
#include "model/weather/Moment.h"

#include <QString>

namespace welkin {

/// In the order of the gallery.
enum class LookFamily { Own, Fair, Cloudy, Wet, FogAndSnow, Dust };

/// A weather with a name.
struct Look {
    QString name;  ///< Never translated, since scripts go by it.
    QString title; ///< The name in the user's language.
    QString description;
    LookFamily family = LookFamily::Own;
    /// The weather at the place, the time and the seed of its picture.
    Moment moment;
    QString path; ///< The file of a user's own look.

    const Conditions& weather() const { return moment.conditions; }
    bool operator==(const Look&) const = default;
};

} // namespace welkin

namespace welkin::looks {

QString titleOf(LookFamily family);

/// The entries of its weather, on one line.
std::string skyTextOf(const Look& look);

/// `weather` as it would be in place of `present`. The elevation belongs to the place, and another seed would make
/// every cloud jump, so these stay. A generated day becomes the example of it that was shown.
Conditions inPlaceOf(const Conditions& present, Conditions weather);

/// The edit that makes `weather` the whole weather of a sky. The haze colour is a preset's, and not its business.
SkyEdit replacementBy(Conditions weather);

/// Whether a sky is what that edit would make of it. The temperature counts only if `weather` has one.
bool isInUse(const Conditions& weather, const Conditions& present);

} // namespace welkin::looks
