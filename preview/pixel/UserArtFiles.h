#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/pixel/PixelMoment.h"

#include <QSize>

namespace welkin {

inline constexpr int largestBackdrop = 8192;
inline constexpr int largestSprite = 512;

/// Without decoding it. Both refuse one with a side longer than `largest`.
Result<QSize> sizeOfPicture(const QString& path, int largest);
Result<ambient::UserPicture> loadPicture(const QString& path, int largest = largestBackdrop);

/// A finding for each picture of a document that is there, but cannot be shown. It decodes them all.
Diagnostics checkPictures(const Document& document);

/// The pixels of a `UserPicture::png`. Null if it is damaged or too large.
std::shared_ptr<const ambient::Bitmap> unpackPicture(const std::string& png);

/// The pictures that a document names.
struct LoadedArt {
    ambient::UserArt art; ///< Of each place that has none of its own.
    std::map<std::string, ambient::UserArt, std::less<>> byPlace;
    ambient::Textures textures;
    Diagnostics missing;

    const ambient::UserArt& at(std::string_view place) const;
    void applyTo(ambient::PixelMoment& moment, std::string_view place) const;
    bool operator==(const LoadedArt&) const = default;
};

/// Gives a picture, or nothing while it is on its way.
using PictureLoader = std::function<Result<ambient::UserPicture>(const QString& path, int largest)>;

/// The sprite sways by the first SwayDef of `objects`, or of the document.
LoadedArt loadUserArt(const Document& document, const PictureLoader& load = loadPicture,
                      const std::vector<ambient::Object>* objects = nullptr);

} // namespace welkin
