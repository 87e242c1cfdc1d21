#include "preview/pixel/UserArtFiles.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Paths.h"
#include "model/engine1681/objects/Ambience.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/objects/VillageEdit.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace welkin {

namespace {

/// As Base64 this still fits a comment in a bug tracker.
constexpr qint64 mostCarriedBytes = 40 << 10;

std::shared_ptr<const ambient::Bitmap> bitmapOf(const QImage& picture) {
    const QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    auto bitmap = std::make_shared<ambient::Bitmap>(image.width(), image.height());
    std::copy_n(reinterpret_cast<const QRgb*>(image.constBits()), bitmap->pixels.size(), bitmap->pixels.begin());
    return bitmap;
}

/// The caller has checked its size. Qt's own limit is below the largest map.
QImage decoded(auto&& reader) {
    [[maybe_unused]] static const bool isRaised = [] {
        constexpr int megabytesOfMap = 8 * (largestBackdrop >> 10) * (largestBackdrop >> 10);
        QImageReader::setAllocationLimit(std::max(QImageReader::allocationLimit(), megabytesOfMap));
        return true;
    }();
    return reader.read();
}

/// Written anew, since the file may name its author. Empty if it is too large to carry.
std::string barePngOf(const QImage& picture) {
    QImage bare(picture.constBits(), picture.width(), picture.height(), picture.bytesPerLine(), picture.format());
    if (picture.colorCount() > 0) bare.setColorTable(picture.colorTable());
    QBuffer png;
    return bare.save(&png, "png") && png.size() <= mostCarriedBytes ? png.data().toStdString() : std::string();
}

} // namespace

Result<QSize> sizeOfPicture(const QString& path, int largest) {
    const QSize size = QFileInfo(path).isFile() ? QImageReader(path).size() : QSize();
    if (size.isEmpty()) return refuse(ViewCode::MissingPicture, {path});
    if (std::max(size.width(), size.height()) > largest)
        return refuse(ViewCode::PictureTooLarge, {path, QString::number(largest)});
    return size;
}

Result<ambient::UserPicture> loadPicture(const QString& path, int largest) {
    if (const auto size = sizeOfPicture(path, largest); !size) return tl::make_unexpected(size.error());
    const QImage image = decoded(QImageReader(path));
    if (image.isNull()) return refuse(ViewCode::MissingPicture, {path});
    // A sprite or a texture travels as its pixels. Twice the size, since its file may be packed worse than ours.
    const bool mayTravel = largest == largestBackdrop && QFileInfo(path).size() <= 2 * mostCarriedBytes;
    return ambient::UserPicture{QFileInfo(path).fileName().toStdString(), bitmapOf(image),
                                mayTravel ? barePngOf(image) : std::string()};
}

Diagnostics checkPictures(const Document& document) {
    Diagnostics findings;
    if (document.welkinJsonError()) return findings;
    const Literal* village = document.valueAt(ambient::sceneryPath());
    for (const Literal* written : ambient::picturePathsIn(document.welkinJson())) {
        const QString path = ambient::fullPath(document, fromUtf8(written->text));
        // The document itself reports one that is missing.
        if (!isOrdinaryFile(path)) continue;
        const bool isBackdrop = written->key == "backdrop" && village && village->span.holds(written->span);
        const auto picture = loadPicture(path, isBackdrop ? largestBackdrop : largestSprite);
        if (picture) continue;
        Diagnostic& finding = findings.emplace_back(picture.error());
        finding.span = written->span;
        finding.arguments[0] = excerptOf(written->text);
    }
    return findings;
}

std::shared_ptr<const ambient::Bitmap> unpackPicture(const std::string& png) {
    QBuffer bytes;
    bytes.setData(QByteArray::fromStdString(png));
    QImageReader reader(&bytes, "png");
    if (std::max(reader.size().width(), reader.size().height()) > largestBackdrop) return nullptr;
    const QImage image = decoded(reader);
    return image.isNull() ? nullptr : bitmapOf(image);
}

const ambient::UserArt& LoadedArt::at(std::string_view place) const {
    const auto own = byPlace.find(place);
    return own == byPlace.end() ? art : own->second;
}

void LoadedArt::applyTo(ambient::PixelMoment& moment, std::string_view place) const {
    moment.art = at(place);
    moment.effects.textures = textures;
}

LoadedArt loadUserArt(const Document& document, const PictureLoader& load,
                      const std::vector<ambient::Object>* objects) {
    Diagnostics unheard;
    const ambient::ArtFiles files = ambient::artFilesOf(document.welkinJson(), unheard);
    LoadedArt loaded;
    // Several places may name one map.
    std::map<std::pair<QString, int>, ambient::UserPicture> known;
    const auto pictureAt = [&](const QString& path, int largest) {
        const auto [entry, isNew] = known.try_emplace({path, largest});
        if (!isNew || path.isEmpty()) return entry->second;
        const auto picture = load(ambient::fullPath(document, path), largest);
        if (!picture) loaded.missing.push_back(picture.error());
        return entry->second = picture.value_or(ambient::UserPicture());
    };
    const auto setScenery = [&](ambient::UserArt& art, const ambient::Scenery& scenery) {
        art.backdrop = pictureAt(scenery.backdrop, largestBackdrop);
        art.smooth = scenery.smooth;
        art.lamps = scenery.lamps;
        const ambient::Bitmap* pixels = art.backdrop.pixels.get();
        art.view = pixels ? ambient::viewOver({pixels->width, pixels->height}, art.smooth, files.view) : std::nullopt;
    };
    setScenery(loaded.art, files.shared);
    loaded.art.sprite = pictureAt(files.sprite, largestSprite);
    const std::vector<ambient::Object>& shown = objects ? *objects : ambient::objectsOf(document.contents());
    const auto def = pickObject(shown, ambient::Object::Type::SwayDef);
    if (def && loaded.art.sprite.pixels) loaded.art.spriteSway = ambient::readSwayDef((*def)->value, unheard);
    for (const auto& [place, scenery] : files.places) {
        ambient::UserArt& art = loaded.byPlace[place] = loaded.art;
        if (scenery.backdrop.isEmpty())
            art.lamps.insert(art.lamps.end(), scenery.lamps.begin(), scenery.lamps.end());
        else
            setScenery(art, scenery);
    }
    for (const auto& [key, path] : files.textures)
        if (const auto pixels = pictureAt(path, largestSprite).pixels) loaded.textures[key] = *pixels;
    ambient::addPrefixedArt(shown, loaded.textures);
    return loaded;
}

} // namespace welkin
