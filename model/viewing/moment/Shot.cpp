#include "model/viewing/moment/Shot.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/viewing/moment/Codec.h"
#include "model/viewing/moment/ConditionsCodec.h"
#include "model/viewing/moment/VillageCodec.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <charconv>

namespace welkin {
namespace {

constexpr int momentVersion = 2;
constexpr int fingerprintDigits = 16;
constexpr double farthestPoint = 1e7;

std::string fingerprintText(std::uint64_t fingerprint) {
    return QByteArray::number(qulonglong{fingerprint}, 16).rightJustified(fingerprintDigits, '0').toStdString();
}

/// The oldest that can hold it. So Welkin 0.1 opens all that it would draw alike, and refuses the rest.
int versionFor(const Shot& shot) {
    if (shot.village()) return hasWhatVersionOneLacks(*shot.village()) ? momentVersion : 1;
    const Moment* sky = shot.sky();
    return sky && (sky->ground || sky->reference != 0 || sky->view.targets) ? momentVersion : 1;
}

void walkPoint(const Codec& codec, glm::dvec3& point) {
    codec["east"].number(point.x, -farthestPoint, farthestPoint);
    codec["up"].number(point.y, -farthestPoint, farthestPoint);
    codec["north"].number(point.z, -farthestPoint, farthestPoint);
}

void walkFingerprint(const Codec& codec, std::uint64_t& fingerprint) {
    std::string text = fingerprintText(fingerprint);
    codec.text(text, fingerprintDigits);
    std::from_chars(text.data(), text.data() + text.size(), fingerprint, 16);
    codec.require(text == fingerprintText(fingerprint));
}

void walkTargets(const Codec& codec, SightTargets& targets) {
    walkPoint(codec["signal"], targets.signal);
    walkPoint(codec["board"], targets.board);
}

void walkSky(const Codec& codec, Moment& moment) {
    constexpr double farthestDrift = 1e15;
    constexpr float widestTurn = 1e6;
    codec["time"].instant(moment.time);
    codec["latitude"].number(moment.place.latitude, -90, 90);
    codec["longitude"].number(moment.place.longitude, -360, 360);
    walkConditions(codec["conditions"], moment.conditions);
    codec["drift"]["east"].number(moment.cloudDrift.x, -farthestDrift, farthestDrift);
    codec["drift"]["north"].number(moment.cloudDrift.y, -farthestDrift, farthestDrift);
    const Codec camera = codec["camera"];
    walkPoint(camera, moment.camera.position);
    camera["azimuth"].number(moment.camera.azimuth, -widestTurn, widestTurn);
    camera["altitude"].number(moment.camera.altitude, -90, 90);
    camera["fieldOfView"].number(moment.camera.fieldOfView, 1, 179);
    codec["markers"].flag(moment.view.distanceMarkers);
    if (codec.has("targets", moment.view.targets.has_value()))
        codec["targets"].optional(moment.view.targets, walkTargets);
    if (codec.has("ground", moment.ground.has_value())) codec["ground"].optional(moment.ground, walkFingerprint);
    if (codec.has("reference", moment.reference != 0))
        codec["reference"].number(moment.reference, -float(farthestPoint), float(farthestPoint));
}

void walkWhereabouts(const Codec& codec, Whereabouts& whereabouts) {
    codec["realTime"].instant(whereabouts.realTime);
    if (codec.has("place", !whereabouts.place.empty())) codec["place"].text(whereabouts.place, Shot::longestText);
}

void walkShot(const Codec& codec, Shot& shot) {
    int version = versionFor(shot);
    codec["welkinMoment"].number(version, 1, momentVersion);
    codec["width"].number(shot.size.rwidth(), 1, Shot::maxSide);
    codec["height"].number(shot.size.rheight(), 1, Shot::maxSide);
    if (codec.has("backdropFingerprint", !shot.backdropFingerprint.empty()))
        codec["backdropFingerprint"].text(shot.backdropFingerprint, fingerprintDigits);
    if (codec.has("game", shot.whereabouts.has_value())) codec["game"].optional(shot.whereabouts, walkWhereabouts);
    if (shot.village()) return walkVillage(codec["village"], *shot.village());
    codec["quality"].choice(shot.quality, {"timeDraft", "weatherDraft", "final"});
    walkSky(codec["sky"], *shot.sky());
}

/// The object that `text` starts with, less any line breaks. JSON itself has none inside a string.
std::string objectAtStartOf(std::string_view text) {
    std::string object;
    int depth = 0;
    bool inString = false;
    bool escaped = false;
    for (const char byte : text) {
        if (byte == '\r' || byte == '\n') continue;
        object += byte;
        if (std::exchange(escaped, false)) continue;
        escaped = byte == '\\';
        inString ^= byte == '"';
        if (!inString && byte == '{') ++depth;
        if (!inString && byte == '}' && --depth == 0) break;
    }
    return object;
}

} // namespace

/// FNV-1a, a pixel at a time and with the high bits stirred back in. Saved Moments depend on it staying as it is.
std::string fingerprintOf(const ambient::Bitmap& picture) {
    std::uint64_t hash = 0xcbf29ce484222325;
    const auto add = [&](std::uint64_t word) { hash = std::rotl((hash ^ word) * 0x100000001b3, 29); };
    add(picture.width);
    for (const ambient::Argb pixel : picture.pixels) add(pixel);
    return fingerprintText(hash);
}

std::string encodeShot(Shot shot) {
    if (shot.village() && shot.village()->art.backdrop.pixels)
        shot.backdropFingerprint = fingerprintOf(*shot.village()->art.backdrop.pixels);
    if (shot.village()) keepOnlyWhatShows(*shot.village());
    return Codec::write([&](const Codec& codec) { walkShot(codec, shot); })
        .dump(-1, ' ', true, Codec::Json::error_handler_t::replace);
}

Result<Shot> decodeShot(std::string_view text) {
    const std::size_t begin = text.find(Shot::opening);
    if (begin == std::string_view::npos) return refuse(ViewCode::BadMoment, {QStringLiteral("welkinMoment")});
    return Codec::parse(objectAtStartOf(text.substr(begin, Shot::longestText)))
        .and_then([](const Codec::Json& tree) -> Result<Shot> {
            if (const Codec::Json& version = tree.front(); version.is_number_integer() && version > momentVersion)
                return refuse(ViewCode::NewerMoment, {QString::fromStdString(version.dump())});
            Shot shot;
            if (tree.contains("village")) shot.moment = ambient::PixelMoment();
            return Codec::read(tree, [&](const Codec& codec) { walkShot(codec, shot); }).map([&] { return shot; });
        });
}

} // namespace welkin
