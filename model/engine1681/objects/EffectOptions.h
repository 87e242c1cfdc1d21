#pragma once

#include "model/engine1681/objects/Ambience.h"
#include "model/tree/Option.h"

/// Every option of the pixel effects, by the engine's own names. Each is tied to the value that is passed in.
namespace welkin::ambient {

/// None for a type of which there can be several.
Options optionsOf(Object::Type type, Ambience& ambience);
Options optionsOf(Grade& grade);
/// With the tufts of the variants that it has, and of `*`.
Options optionsOf(SwayDef& def);
Options optionsOf(WeatherLook& look);
Options optionsOf(DriftOptions& drift);
Options optionsOf(Lamp& lamp);
Options optionsOf(Light& lamp);
Options optionsOf(SoftLight& light);
Options optionsOf(ViewSize& view);

/// Somewhere to tie the options of any type to.
class AnyEffect {
public:
    Options optionsOf(Object::Type type);

private:
    Ambience m_ambience;
    SwayDef m_sway = UserArt().spriteSway;
    SoftLight m_light;
    WeatherLook m_look{.keys = {"petal"}};
    DriftOptions m_drift = m_ambience.effects.drifts.front();
};

} // namespace welkin::ambient
