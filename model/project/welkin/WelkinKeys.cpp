#include "model/project/welkin/WelkinKeys.h"

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/open77/presets/AuthorityOptions.h"

namespace welkin::welkin_json {
namespace {

void addEngineKeys(KnownKeys& root) {
    using Type = ambient::Object::Type;
    ambient::AnyEffect effect;
    for (const ambient::TypeTraits& type : ambient::objectTypes()) {
        KnownKeys& object = root.at(type.welkinKey).at(type.several ? "*" : "");
        if (type.type >= Type::SwayDef) object.add(effect.optionsOf(type.type));
    }
    root.at("weatherLayer.looks.*").add(effect.optionsOf(Type::WeatherLook));
    root.at("grades.*").add({"color", "day", "night"});
    root.at("dayClock")
        .add({"periodMs", "offsetMs", "keys.*.at", "keys.*.color", "keys.*.alpha", "phases.*.id", "phases.*.from"});
    root.at("weatherTable").add({"slotMs", "fadeMs", "skies.*.places"});
    for (const char* entry : {"weatherTable.places.*.*", "weatherTable.skies.*.entries.*"})
        root.at(entry).add({"kind", "weight", "intensity"});
}

KnownKeys allKeys() {
    KnownKeys root;
    root.add({"welkin", "sky", "scripts", "textures"});
    root.at("site").add({"latitude", "longitude", "utcOffset", "date", "time"});
    presets::addSettingKeys(root.at("authority"));
    presets::addPresetKeys(root.at("presets.*"));
    root.at("presets.*").add({"sky", "hazeColor"});
    root.at("village").add({"backdrop", "sprite", "smooth"});
    ambient::Lamp lamp;
    root.at("village.lamps.*").add(ambient::optionsOf(lamp));
    root.at("village.places.*").add({"backdrop", "smooth"});
    root.at("village.places.*.lamps.*").add(ambient::optionsOf(lamp));
    root.at("village.view").add({"width", "height"});
    root.at("bookmarks.*").add({"note", "at", "startDate", "showing", "name", "moment"});
    addEngineKeys(root);
    return root;
}

} // namespace

const KnownKeys& knownKeys() {
    static const KnownKeys keys = allKeys();
    return keys;
}

} // namespace welkin::welkin_json
