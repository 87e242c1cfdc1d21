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
    const QImage image(path);
    if (image.isNull()) return refuse(ViewCode::MissingPicture, {path});
    // A sprite or a texture travels as its pixels. Twice the size, since its file may be packed worse than ours.
    const bool mayTravel = largest == largestBackdrop && QFileInfo(path).size() <= 2 * mostCarriedBytes;
    return ambient::UserPicture{QFileInfo(path).fileName().toStdString(), bitmapOf(image),
                                mayTravel ? barePngOf(image) : std::string()};
}

Diagnostics checkPictures(const Document& document) {
    Diagnostics findings;
    if (document.welkinJsonError()) return findings;
    const Literal* backdrop = document.valueAt(ambient::backdropPath());
    for (const Literal* written : ambient::picturePathsIn(document.welkinJson())) {
        const QString path = ambient::fullPath(document, fromUtf8(written->text));
        // The document itself reports one that is missing.
        if (!isOrdinaryFile(path)) continue;
        const auto picture = loadPicture(path, written == backdrop ? largestBackdrop : largestSprite);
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
    const QImage image = reader.read();
    return image.isNull() ? nullptr : bitmapOf(image);
}

void LoadedArt::applyTo(ambient::PixelMoment& moment) const {
    moment.art = art;
    moment.effects.textures = textures;
}

LoadedArt loadUserArt(const Document& document, const PictureLoader& load,
                      const std::vector<ambient::Object>* objects) {
    Diagnostics unheard;
    const ambient::ArtFiles files = ambient::artFilesOf(document.welkinJson(), unheard);
    LoadedArt loaded;
    const auto pictureAt = [&](const QString& path, int largest) {
        if (path.isEmpty()) return ambient::UserPicture();
        const auto picture = load(ambient::fullPath(document, path), largest);
        if (!picture) loaded.missing.push_back(picture.error());
        return picture.value_or(ambient::UserPicture());
    };
    loaded.art = {pictureAt(files.backdrop, largestBackdrop), files.smooth, files.lamps,
                  pictureAt(files.sprite, largestSprite)};
    const std::vector<ambient::Object>& shown = objects ? *objects : ambient::objectsOf(document.contents());
    const auto def = pickObject(shown, ambient::Object::Type::SwayDef);
    if (def && loaded.art.sprite.pixels) loaded.art.spriteSway = ambient::readSwayDef((*def)->value, unheard);
    for (const auto& [key, path] : files.textures)
        if (const auto pixels = pictureAt(path, largestSprite).pixels) loaded.textures[key] = *pixels;
    ambient::addPrefixedArt(shown, loaded.textures);
    return loaded;
}

} // namespace welkin
