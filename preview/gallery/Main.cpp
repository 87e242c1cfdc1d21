// Draws the pictures of docs/gallery.md, docs/pixel-view.md, the genus picker and the built-in looks.
#include "model/looks/BuiltInLooks.h"
#include "model/project/Formats.h"
#include "model/viewing/timeline/AmbientWorld.h"
#include "preview/pixel/PixelRenderer.h"
#include "preview/sky/OffscreenSky.h"
#include "preview/sky/Viewpoints.h"

#include <QDir>
#include <QPainter>
#include <QTextStream>

#include <map>

namespace welkin {
namespace {

using namespace std::chrono;

constexpr sys_days springDay(2027y / April / 21); // the moon is full
constexpr Instant noon = springDay + 10h + 45min;
constexpr Instant afternoon = springDay + 15h;
constexpr Instant lowSun = springDay + 17h + 25min;
constexpr Instant night = springDay + 26h;

CloudLayer layer(Genus genus, float oktas) {
    return {genus, oktas / 8, traits(genus).base, traits(genus).base + traits(genus).depth};
}

/// The weather and the hour that show a genus best.
Moment portraitOf(Genus genus) {
    const auto sky = [&](float oktas, std::uint32_t seed, Instant time = noon, Metres visibility = 40000) {
        return Moment{.time = time,
                      .conditions = {.visibility = visibility, .clouds = {layer(genus, oktas)}, .seed = seed}};
    };
    switch (genus) {
    case Genus::Cumulus: return sky(3, 4);
    case Genus::ToweringCumulus: return sky(3, 3);
    case Genus::Cumulonimbus: {
        Moment distant = sky(1.8F, 7, noon, 70000);
        distant.camera.azimuth = 285;
        return distant;
    }
    case Genus::Stratocumulus: return sky(6.5F, 0);
    case Genus::Stratus: {
        Moment low = sky(8, 0, noon, 7000);
        low.conditions.clouds = {{genus, 1, 130, 600}};
        return low;
    }
    case Genus::Nimbostratus: {
        Moment raining = sky(8, 0, noon, 7000);
        raining.conditions.precipitation = {PrecipitationKind::Rain, 0.7F};
        return raining;
    }
    case Genus::Altocumulus: return sky(4.5F, 0);
    case Genus::Altostratus:
    case Genus::Cirrostratus: return sky(8, 0, afternoon);
    case Genus::Cirrus: return sky(4, 0);
    case Genus::Cirrocumulus: break;
    }
    return sky(4, 0);
}

std::map<QString, Moment> scenes() {
    using enum Genus;
    using enum Viewpoint;
    std::map<QString, Moment> all;
    const auto add = [&](const char* name, Viewpoint viewpoint, Instant time, Metres visibility,
                         std::vector<CloudLayer> clouds = {}) -> Moment& {
        const Conditions conditions{.visibility = visibility, .clouds = std::move(clouds)};
        return all[name] = {.time = time, .conditions = conditions, .camera = cameraAt(viewpoint, conditions)};
    };
    const std::vector evening{layer(Cumulus, 2.5F), layer(Cirrus, 3)};
    add("sunset", Trackside, springDay + 17h + 38min, 25000, evening);
    add("afterglow", Trackside, springDay + 18h, 25000, evening);
    add("blue_hour", Trackside, springDay + 18h + 25min, 25000, evening);
    add("four_layers", Trackside, noon, 40000,
        {layer(ToweringCumulus, 1.5F), layer(Cumulus, 1.5F), layer(Altocumulus, 2), layer(Cirrus, 3)});
    add("above_the_clouds", AboveClouds, lowSun - 10min, 40000,
        {layer(Stratocumulus, 7), layer(Cumulus, 2), layer(Cirrus, 3)});
    add("valley", Valley, noon, 25000, {layer(Cumulus, 4)}).conditions.seed = 2;
    add("markers", Trackside, noon, 5000, {layer(Cumulus, 2)}).view.distanceMarkers = true;
    add("valley_fog", Hilltop, springDay + 4h + 15min, 30000, {layer(Altocumulus, 3)}).conditions.groundFog = {8, 200};
    add("lamps_in_fog", Trackside, night, 10000, {layer(Cumulus, 2)}).conditions.groundFog = {25, 300};
    add("snow", Trackside, noon, 2000, {layer(Nimbostratus, 8)}).conditions.precipitation = {PrecipitationKind::Snow,
                                                                                             0.8F};
    add("stars", Valley, sys_days(2027y / September / 1) + 21h, 80000).camera.azimuth = 235;

    Moment& storm = add("storm", Hilltop, noon, 30000, {layer(Cumulonimbus, 3)});
    storm.conditions.precipitation = {PrecipitationKind::Rain, 0.6F};
    storm.conditions.seed = 1;

    Moment& rays = add("sun_rays", Hilltop, afternoon + 18min, 12000, {layer(Stratocumulus, 6)});
    rays.conditions.haze = 1500;
    rays.conditions.seed = 1;
    rays.camera = {rays.camera.position, 256, 12};

    Moment& shafts = add("shafts_in_fog", Trackside, lowSun - 45min, 20000);
    shafts.conditions.groundFog = {25, 350};
    shafts.camera = {{-14, 2, 54}, 270, 12};
    return all;
}

Camera cameraFor(const Look& look) {
    using enum Viewpoint;
    const auto from = [&](Viewpoint viewpoint) { return cameraAt(viewpoint, look.weather()); };
    const std::map<QString, Camera> chosen{{"Clear", from(Valley)},
                                           {"Heat haze", {from(Valley).position, 285, 10}},
                                           {"Building clouds", from(Valley)},
                                           {"Sunbeams", {from(Hilltop).position, 256, 12}},
                                           {"Gale", from(Hilltop)},
                                           {"Valley fog at dawn", from(Hilltop)},
                                           {"Morning mist", {from(Trackside).position, 110, 10}}};
    return chosen.contains(look.name) ? chosen.at(look.name) : from(Trackside);
}

QImage pictureOf(const Look& look, OffscreenSky& sky) {
    constexpr QSize size(384, 216);
    Moment moment = look.moment;
    moment.camera = cameraFor(look);
    // Scaling down smooths the edges, but would thin the streaks of rain away.
    const int factor = look.weather().precipitation.falls() ? 1 : 2;
    return sky.render(moment, size * factor, SkyQuality::Final)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

bool drawGallery(OffscreenSky& sky, const QDir& root) {
    bool saved = true;
    const auto save = [&](const QImage& picture, const QString& path) {
        saved = picture.save(root.filePath(path), nullptr, 86) && saved;
    };
    const auto draw = [&](const Moment& moment, QSize size) { return sky.render(moment, size, SkyQuality::Final); };
    for (const GenusTraits& each : genera) {
        const QString name = QString::fromUtf8(each.name.data(), qsizetype(each.name.size()));
        Moment moment = portraitOf(each.genus);
        save(draw(moment, {576, 360}).scaled(288, 180, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
             "resources/genera/" + name + ".jpg");
        for (const auto& [hour, time] : {std::pair("day", moment.time), {"low_sun", lowSun}, {"night", night}}) {
            moment.time = time;
            save(draw(moment, {640, 360}), "docs/gallery/" + name + "_" + hour + ".jpg");
        }
    }
    for (const auto& [name, moment] : scenes()) save(draw(moment, {960, 540}), "docs/gallery/" + name + ".jpg");
    for (const Look& look : looks::builtIn()) save(pictureOf(look, sky), "resources/" + looks::picturePathOf(look));
    return saved;
}

bool drawVillages(const QDir& root) {
    const DocumentContents sample = openDocument(root.filePath("resources/samples/ambient.ts")).value()->contents();
    const AmbientWorld world = AmbientWorld::of(sample).value();
    const std::array<std::pair<Seconds, const char*>, 8> views{{{6h + 10min, "clear"},
                                                                {12h, "clear"},
                                                                {18h + 40min, "clear"},
                                                                {23h, "clear"},
                                                                {14h, "rain"},
                                                                {10h, "snow"},
                                                                {16h, "ash"},
                                                                {8h, "fog"}}};
    constexpr QSize size(320, 180);
    QImage sheet(4 * size.width(), 2 * size.height(), QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (int index = 0; const auto& [hour, kind] : views) {
        const Instant time = world.instantOf(LocalTime(hour), {});
        ambient::PixelMoment village = world.villageAt(time, {kind, 1});
        // With the effects that the sample does not make.
        village.switches = {};
        village.effects.drifts = ambient::PixelEffects().drifts;
        painter.drawImage(index % 4 * size.width(), index / 4 * size.height(), PixelRenderer().render(village, size));
        ++index;
    }
    return sheet.save(root.filePath("docs/pixel-view.png"));
}

} // namespace
} // namespace welkin

int main(int argc, char** argv) {
    QTextStream errors(stderr);
    if (argc != 2) {
        errors << "usage: welkin_gallery REPOSITORY\n";
        return 2;
    }
    const auto sky = welkin::OffscreenSky::create();
    if (sky && welkin::drawVillages(QDir(argv[1])) && welkin::drawGallery(**sky, QDir(argv[1]))) return 0;
    errors << (sky ? "The pictures could not be written." : sky.error()) << '\n';
    return 1;
}
