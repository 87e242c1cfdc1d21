#pragma once

#include "model/document/DocumentContents.h"
#include "model/weather/Legacy.h"

namespace welkin {

/// What `atmo` gives, as written.
struct Atmo {
    Range fogRange{Legacy().fogRange, Legacy().fogRange}; ///< The game draws between the two.
    float overcast = Legacy().overcast;                   ///< Negative: the game draws between 0 and its size.

    /// With each range at its middle.
    Legacy legacy() const {
        return {overcast < 0 ? overcastRange.clamp(-overcast) / 2 : overcast, fogRangeRange.clamp(fogRange.middle())};
    }
    bool operator==(const Atmo&) const = default;
};

namespace scenery {

/// Set while no weather section cancels it.
const std::optional<Atmo>& atmoOf(const DocumentContents& contents);
void putAtmo(DocumentContents& contents, std::optional<Atmo> atmo);
/// The figures that the game starts with, where `atmo` gives them.
std::optional<Legacy> legacyOfAtmo(const DocumentContents& contents);

} // namespace scenery

} // namespace welkin
