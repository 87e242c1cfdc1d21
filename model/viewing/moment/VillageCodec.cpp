#include "model/viewing/moment/VillageCodec.h"

#include "model/engine1681/objects/EffectOptions.h"
#include "model/viewing/moment/BitmapCodec.h"
#include "model/viewing/moment/Codec.h"
#include "model/viewing/moment/Shot.h"

#include <set>

namespace welkin {
namespace {

using namespace ambient;

/// The engine takes any number, and the renderer holds each to what it can draw.
constexpr double vast = 1e15;
constexpr std::size_t longestKey = 1024;
constexpr std::size_t mostLamps = 10'000;

void walkNumber(const Codec& codec, double& value) {
    codec.number(value, -vast, vast);
}

void walkSwitches(const Codec& codec, PixelSwitches& switches) {
    using Switch = std::pair<const char*, bool PixelSwitches::*>;
    constexpr std::array<Switch, 17> all{{{"weather", &PixelSwitches::weather},
                                          {"grade", &PixelSwitches::grade},
                                          {"night", &PixelSwitches::night},
                                          {"cave", &PixelSwitches::cave},
                                          {"sway", &PixelSwitches::sway},
                                          {"vignette", &PixelSwitches::vignette},
                                          {"drift", &PixelSwitches::drift},
                                          {"birds", &PixelSwitches::birds},
                                          {"butterflies", &PixelSwitches::butterflies},
                                          {"fireflies", &PixelSwitches::fireflies},
                                          {"smoke", &PixelSwitches::smoke},
                                          {"lightLayer", &PixelSwitches::lightLayer},
                                          {"hud", &PixelSwitches::hud},
                                          {"reducedEffects", &PixelSwitches::reducedEffects},
                                          {"batterySaver", &PixelSwitches::batterySaver},
                                          {"fewerLights", &PixelSwitches::fewerLights},
                                          {"reducedFlashes", &PixelSwitches::reducedFlashes}}};
    const PixelSwitches usual;
    for (const auto& [key, member] : all)
        if (codec.has(key, switches.*member != usual.*member)) codec[key].flag(switches.*member);
}

void walkEffects(const Codec& codec, PixelEffects& effects) {
    constexpr std::size_t mostTextures = 1024;
    Literal written = codec.isReading() ? Literal() : writtenEffects(effects);
    if (codec.has("effects", !written.children.empty())) {
        codec["effects"].literal(written);
        if (codec.isReading()) effects = effectsFrom(written);
    }
    if (codec.has("textures", !effects.textures.empty()))
        codec["textures"].map(
            effects.textures, mostTextures, [](const Codec& place, std::string& key) { place.text(key, longestKey); },
            walkBitmap);
}

/// It is looked for beside the picture, so it may not lead anywhere else.
void walkFileName(const Codec& codec, std::string& name) {
    codec.text(name, longestKey);
    codec.require(name.find_first_of(std::string_view("/\\:\0", 4)) == std::string::npos);
}

template <typename Value>
void walkOptions(const Codec& codec, Value& value) {
    Literal written = writtenOptions(optionsOf(value));
    codec.literal(written);
    Diagnostics faults;
    if (codec.isReading()) readOptions(written, optionsOf(value), Strictness::Warnings, faults);
}

template <typename Value>
void walkLamps(const Codec& codec, const std::string& key, std::vector<Value>& lamps) {
    if (codec.has(key, !lamps.empty())) codec[key].list(lamps, 0, mostLamps, walkOptions<Value>);
}

void walkLights(const Codec& codec, GameLights& lights) {
    walkLamps(codec, "gameLamps", lights.lamps);
    walkLamps(codec, "caveLamps", lights.caveLamps);
    walkLamps(codec, "softLights", lights.softLights);
    if (codec.has("carriedLight", lights.carried.has_value()))
        codec["carriedLight"].optional(lights.carried, walkOptions<SoftLight>);
}

void walkFeed(const Codec& codec, const std::string& key, std::optional<ClockFeed>& given) {
    if (!codec.has(key, given.has_value())) return;
    codec[key].optional(given, [](const Codec& place, ClockFeed& feed) {
        place["color"].optional(feed.color, [](const Codec& inner, Rgb& colour) { inner.number(colour); });
        walkNumber(place["constant"], feed.constant);
        walkNumber(place["perAlpha"], feed.perAlpha);
        walkNumber(place["perNight"], feed.perNight);
    });
}

void walkCamera(const Codec& codec, MapCamera& camera) {
    walkNumber(codec["x"], camera.pan.x);
    walkNumber(codec["y"], camera.pan.y);
    codec["zoom"].number(camera.zoom, MapCamera::farthest, MapCamera::nearest);
}

void walkSprite(const Codec& codec, UserArt& art) {
    walkFileName(codec["name"], art.sprite.name);
    if (codec.has("pixels", art.sprite.pixels != nullptr)) {
        Bitmap bitmap = art.sprite.pixels ? *art.sprite.pixels : Bitmap();
        walkBitmap(codec["pixels"], bitmap);
        codec["pixels"].require(!bitmap.pixels.empty());
        art.sprite.pixels = std::make_shared<const Bitmap>(std::move(bitmap));
    }
    Literal sway = writtenOptions(optionsOf(art.spriteSway));
    codec["sway"].literal(sway);
    Diagnostics faults;
    if (codec.isReading()) art.spriteSway = readSwayDef(sway, faults);
}

void walkArt(const Codec& codec, UserArt& art) {
    if (codec.has("backdrop", !art.backdrop.name.empty())) walkFileName(codec["backdrop"], art.backdrop.name);
    if (codec.has("backdropPng", !art.backdrop.png.empty())) {
        std::string text = QByteArray::fromStdString(art.backdrop.png).toBase64().toStdString();
        codec["backdropPng"].text(text, Shot::longestText);
        art.backdrop.png = QByteArray::fromBase64(QByteArray::fromStdString(text)).toStdString();
    }
    if (codec.has("smooth", art.smooth)) codec["smooth"].flag(art.smooth);
    walkLamps(codec, "lamps", art.lamps);
    if (codec.has("view", art.view.has_value())) codec["view"].optional(art.view, walkOptions<ViewSize>);
    if (codec.has("sprite", !art.sprite.name.empty())) walkSprite(codec["sprite"], art);
}

std::set<std::string> keysWornIn(const PixelEffects& effects, std::string_view kind) {
    std::set<std::string> keys;
    const auto add = [&](const auto& more) { keys.insert(more.begin(), more.end()); };
    if (const auto look = effects.weather.looks.find(kind); look != effects.weather.looks.end()) {
        add(look->second.keys);
        add(look->second.splash.value_or(TexturePair()));
    }
    for (const DriftOptions& drift : effects.drifts) std::ranges::for_each(drift.looks, add);
    std::ranges::for_each(effects.butterflies.looks, add);
    add(effects.birds.frames);
    add(effects.fireflies.frames);
    add(effects.smoke.frames);
    keys.insert(effects.birds.shadow.value_or(""));
    return keys;
}

} // namespace

void walkVillage(const Codec& codec, PixelMoment& moment) {
    codec["time"].instant(moment.time);
    codec["day"]["phase"].number(moment.day.phase, 0, 1);
    codec["day"]["color"].number(moment.day.color);
    walkNumber(codec["day"]["alpha"], moment.day.alpha);
    walkNumber(codec["day"]["night"], moment.day.night);
    codec["kind"].text(moment.weatherKind, longestKey);
    walkNumber(codec["intensity"], moment.weatherIntensity);
    codec["grade"].optional(moment.grade, [](const Codec& place, Grade& grade) {
        place["color"].number(grade.color);
        walkNumber(place["day"], grade.day);
        walkNumber(place["night"], grade.night);
    });
    codec["placement"].choice(moment.gradePlacement, {"top", "bottom"});
    walkNumber(codec["air"]["wind"], moment.air.wind);
    walkNumber(codec["air"]["gustSeconds"], moment.air.gustSeconds);
    walkNumber(codec["air"]["gustPx"], moment.air.gustPx);
    walkNumber(codec["air"]["minReach"], moment.air.minReach);
    codec["health"].number(moment.health, 0, 1);
    walkNumber(codec["hero"]["x"], moment.hero.x);
    walkNumber(codec["hero"]["y"], moment.hero.y);
    codec["seed"].number(moment.seed);
    if (codec.has("switches", moment.switches != PixelSwitches())) walkSwitches(codec["switches"], moment.switches);
    walkEffects(codec, moment.effects);
    walkArt(codec, moment.art);
    walkLights(codec, moment.lights);
    walkFeed(codec, "gradeFeed", moment.feeds.grade);
    walkFeed(codec, "caveFeed", moment.feeds.cave);
    walkFeed(codec, "lightLayerFeed", moment.feeds.lightLayer);
    if (codec.has("underground", moment.isUnderground)) codec["underground"].flag(moment.isUnderground);
    if (codec.has("camera", moment.camera != MapCamera())) walkCamera(codec["camera"], moment.camera);
}

bool hasWhatVersionOneLacks(const PixelMoment& moment) {
    return moment.switches.lightLayer || moment.lights != GameLights() || moment.feeds != ClockFeeds() ||
           moment.isUnderground || moment.art.view;
}

void keepOnlyWhatShows(PixelMoment& moment) {
    PixelEffects& effects = moment.effects;
    WeatherLooks& looks = effects.weather.looks;
    if (looks != PixelEffects().weather.looks)
        std::erase_if(looks, [&](const auto& each) { return each.first != moment.weatherKind; });
    const std::set<std::string> worn = keysWornIn(effects, moment.weatherKind);
    std::erase_if(effects.textures, [&](const auto& each) { return !worn.contains(each.first); });
    if (!moment.art.view) moment.camera = {};
    // The sprite is drawn as variant 0.
    std::erase_if(moment.art.spriteSway.tufts, [](const auto& each) { return each.first.value_or(0) != 0; });

    // What would make the line too long to be read back is reported as missing instead.
    std::size_t room = Shot::longestText / 2;
    const auto fits = [&](const Bitmap& bitmap) {
        const std::size_t size = writtenSizeOf(bitmap);
        if (size > room) return false;
        room -= size;
        return true;
    };
    for (auto& [key, texture] : effects.textures)
        if (!fits(texture)) texture = {};
    if (moment.art.sprite.pixels && !fits(*moment.art.sprite.pixels)) moment.art.sprite.pixels.reset();
}

} // namespace welkin
