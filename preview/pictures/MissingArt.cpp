#include "preview/pictures/MissingArt.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Sources.h"
#include "preview/pixel/UserArtFiles.h"

namespace welkin {

namespace {

/// The one with that fingerprint, or else the first of that name. An empty fingerprint fits any of that name.
void fetchPicture(ambient::UserPicture& wanted, const std::string& fingerprint, const ambient::UserPicture& atHand,
                  const QStringList& folders, int largest, Diagnostics& missing) {
    if (wanted.name.empty() || wanted.pixels) return;
    // Each is decoded only if those before it do not fit.
    std::vector<std::function<ambient::UserPicture()>> candidates;
    if (!wanted.png.empty())
        candidates.emplace_back([&] { return ambient::UserPicture{wanted.name, unpackPicture(wanted.png)}; });
    candidates.emplace_back([&] { return atHand; });
    for (const QString& folder : folders)
        candidates.emplace_back([path = QString(folder + u'/' + fromUtf8(wanted.name)), largest] {
            return loadPicture(path, largest).value_or(ambient::UserPicture());
        });
    for (const auto& load : candidates) {
        const ambient::UserPicture found = load();
        if (!found.pixels) continue;
        const bool isNamesake = found.name == wanted.name;
        const bool fits = fingerprint.empty() ? isNamesake : fingerprintOf(*found.pixels) == fingerprint;
        if (fits || (isNamesake && !wanted.pixels)) wanted.pixels = found.pixels;
        if (fits) return;
    }
    missing.push_back(
        {wanted.pixels ? ViewCode::OtherPicture : ViewCode::MissingPicture, {}, {excerptOf(wanted.name)}});
}

} // namespace

QStringList artFilesOf(const Shot& shot, const QStringList& folders) {
    QStringList paths;
    if (!shot.village()) return paths;
    for (const std::string& name : {shot.village()->art.backdrop.name, shot.village()->art.sprite.name})
        for (const QString& folder : folders)
            if (!name.empty()) paths << folder + u'/' + fromUtf8(name);
    return paths;
}

Diagnostics fetchMissingArt(Shot& shot, const QStringList& folders, const ambient::UserPicture& atHand) {
    Diagnostics missing;
    ambient::PixelMoment* village = shot.village();
    if (!village) return missing;
    fetchPicture(village->art.backdrop, shot.backdropFingerprint, atHand, folders, largestBackdrop, missing);
    fetchPicture(village->art.sprite, {}, {}, folders, largestSprite, missing);
    for (const auto& [key, texture] : village->effects.textures)
        if (texture.pixels.empty()) missing.push_back({ViewCode::MissingPicture, {}, {excerptOf(key)}});
    return missing;
}

} // namespace welkin
