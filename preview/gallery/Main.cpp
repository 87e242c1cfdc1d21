// Draws the pictures of docs/gallery.md and of the genus picker.
#include "preview/CameraBookmarks.h"
#include "preview/OffscreenSky.h"

#include <QDir>
#include <QTextStream>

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
    case Genus::ToweringCumulus: return sky(3, 0);
    case Genus::Cumulonimbus: return sky(1.5F, 0, noon, 80000);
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

std::vector<std::pair<QString, Moment>> scenes() {
    const auto from = [](Viewpoint viewpoint, Instant time, const Conditions& conditions) {
        return Moment{.time = time, .conditions = conditions, .camera = cameraAt(viewpoint, conditions)};
    };
    using enum Viewpoint;
    const std::vector evening{layer(Genus::Cumulus, 2.5F), layer(Genus::Cirrus, 3)};
    Moment markers = from(Trackside, noon, {.visibility = 5000, .clouds = {layer(Genus::Cumulus, 2)}});
    markers.view.distanceMarkers = true;
    Moment stars = from(Valley, sys_days(2027y / September / 1) + 21h, {.visibility = 80000});
    stars.camera.azimuth = 235;
    stars.camera.altitude = 20;
    return {
        {"four_layers", from(Trackside, noon,
                             {.visibility = 40000,
                              .clouds = {layer(Genus::ToweringCumulus, 1.5F), layer(Genus::Cumulus, 1.5F),
                                         layer(Genus::Altocumulus, 2), layer(Genus::Cirrus, 3)}})},
        {"sunset", from(Trackside, springDay + 17h + 38min, {.visibility = 25000, .clouds = evening})},
        {"afterglow", from(Trackside, springDay + 18h, {.visibility = 25000, .clouds = evening})},
        {"blue_hour", from(Trackside, springDay + 18h + 25min, {.visibility = 25000, .clouds = evening})},
        {"valley_fog",
         from(
             Hilltop, springDay + 4h + 30min,
             {.visibility = 30000, .groundFog = {8, 200}, .fogNoise = 0.6F, .clouds = {layer(Genus::Altocumulus, 3)}})},
        {"lamps_in_fog", from(Trackside, night, {.groundFog = {25, 300}, .clouds = {layer(Genus::Cumulus, 2)}})},
        {"storm", from(Trackside, noon,
                       {.visibility = 25000,
                        .clouds = {layer(Genus::Cumulonimbus, 5)},
                        .precipitation = {PrecipitationKind::Rain, 0.5F}})},
        {"snow", from(Trackside, noon,
                      {.visibility = 2000,
                       .clouds = {layer(Genus::Nimbostratus, 8)},
                       .precipitation = {PrecipitationKind::Snow, 0.8F}})},
        {"above_the_clouds",
         from(AboveClouds, lowSun - 40min,
              {.visibility = 40000,
               .clouds = {layer(Genus::Stratocumulus, 6), layer(Genus::Cumulus, 2), layer(Genus::Cirrus, 3)}})},
        {"stars", stars},
        {"markers", markers},
        {"valley", from(Valley, afternoon, {.visibility = 20000, .clouds = {layer(Genus::Cumulus, 4)}, .seed = 2})}};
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
        save(draw(moment, {576, 360}).scaled(192, 120, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
             "resources/genera/" + name + ".jpg");
        for (const auto& [hour, time] : {std::pair("day", moment.time), {"low_sun", lowSun}, {"night", night}}) {
            moment.time = time;
            save(draw(moment, {640, 360}), "docs/gallery/" + name + "_" + hour + ".jpg");
        }
    }
    for (const auto& [name, moment] : scenes()) save(draw(moment, {960, 540}), "docs/gallery/" + name + ".jpg");
    return saved;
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
    if (sky && welkin::drawGallery(**sky, QDir(argv[1]))) return 0;
    errors << (sky ? "The pictures could not be written." : sky.error()) << '\n';
    return 1;
}
