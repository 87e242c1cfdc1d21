#include "preview/pictures/MissingArt.h"

#include "model/document/Sources.h"
#include "preview/pixel/UserArtFiles.h"

namespace welkin {

Diagnostics fetchMissingArt(Shot& shot, const QStringList& folders) {
    Diagnostics missing;
    ambient::PixelMoment* village = shot.village();
    if (!village) return missing;
    const auto fetch = [&](ambient::UserPicture& picture, int largest) {
        if (picture.name.empty()) return;
        for (const QString& folder : folders)
            if (!picture.pixels)
                picture = loadPicture(folder + u'/' + fromUtf8(picture.name), largest).value_or(picture);
        if (!picture.pixels) missing.push_back({Code::MissingPicture, {}, {excerptOf(picture.name)}});
    };
    fetch(village->art.backdrop, largestBackdrop);
    fetch(village->art.sprite, largestSprite);
    for (const auto& [key, texture] : village->effects.textures)
        if (texture.pixels.empty()) missing.push_back({Code::MissingPicture, {}, {excerptOf(key)}});
    return missing;
}

} // namespace welkin
