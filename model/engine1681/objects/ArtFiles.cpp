#include "model/engine1681/objects/ArtFiles.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Paths.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "model/tree/LiteralPath.h"

#include <QDir>

namespace welkin::ambient {
namespace {

/// A screenshot or a painted scene has a screen's shape, and a map has any.
bool isScreenShaped(QSize size) {
    const double shape = static_cast<double>(size.width()) / size.height();
    const bool isWide = shape > 1.49 && shape < 1.8 && size.width() <= 3840;
    const bool isNarrow = shape > 1.3 && shape < 1.35 && size.width() <= 1600;
    return isWide || isNarrow;
}

constexpr QSize largestPixelScene(800, 600);
constexpr QSize largestSmoothScene(1920, 1200);

QString picturePathAt(const Literal& object, std::string_view key, Diagnostics& findings) {
    const Literal* given = memberOfKind(object, key, Literal::Kind::String, R"("art/oak.png")", findings);
    return given ? fromUtf8(given->text) : QString();
}

Scenery sceneryOf(const Literal& object, Diagnostics& findings) {
    Scenery scenery{picturePathAt(object, "backdrop", findings)};
    const Literal* smooth = memberOfKind(object, "smooth", Literal::Kind::Boolean, "true", findings);
    scenery.smooth = smooth && smooth->number != 0;
    if (const Literal* lamps = memberOfKind(object, "lamps", Literal::Kind::Array, "[ … ]", findings))
        for (const Literal& each : lamps->children)
            readOptions(each, optionsOf(scenery.lamps.emplace_back()), Strictness::Warnings, findings);
    return scenery;
}

} // namespace

std::vector<PlacedLamp> previewLampsAt(const ArtFiles& files, const std::string& place) {
    std::vector<PlacedLamp> lamps;
    const auto take = [&](const Scenery& scenery, const std::string& owner) {
        for (std::size_t index = 0; index < scenery.lamps.size(); ++index)
            lamps.push_back({scenery.lamps[index], lampPath(index, owner)});
    };
    const auto own = files.places.find(place);
    if (own == files.places.end() || own->second.backdrop.isEmpty()) take(files.shared, {});
    if (own != files.places.end()) take(own->second, place);
    return lamps;
}

bool seemsSmooth(QSize size) {
    return size.width() > largestPixelScene.width() && isScreenShaped(size);
}

std::optional<ViewSize> viewOver(QSize backdrop, bool smooth, std::optional<ViewSize> view) {
    const auto fits = [&](QSize room) { return backdrop.boundedTo(room) == backdrop; };
    if (view) return fits({view->width, view->height}) ? std::nullopt : view;
    if (!smooth) return fits(largestPixelScene) ? std::nullopt : std::optional(ViewSize());
    return fits(largestSmoothScene) || isScreenShaped(backdrop) ? std::nullopt : std::optional(ViewSize{1280, 720});
}

std::vector<const Literal*> picturePathsIn(const Literal& welkinJson) {
    std::vector<const Literal*> paths;
    if (const Literal* village = welkinJson.member("village")) {
        paths = {village->member("backdrop"), village->member("sprite")};
        if (const Literal* places = village->member("places", Literal::Kind::Object))
            for (const Literal& each : places->children) paths.push_back(each.member("backdrop"));
    }
    if (const Literal* textures = welkinJson.member("textures", Literal::Kind::Object))
        for (const Literal& each : textures->children) paths.push_back(&each);
    std::erase_if(
        paths, [](const Literal* each) { return !each || each->kind != Literal::Kind::String || each->text.empty(); });
    return paths;
}

ArtFiles artFilesOf(const Literal& welkinJson, Diagnostics& findings) {
    using Kind = Literal::Kind;
    ArtFiles files;
    if (const Literal* textures = memberOfKind(welkinJson, "textures", Kind::Object, "{ … }", findings))
        for (const Literal& each : textures->children)
            files.textures[each.key] = picturePathAt(*textures, each.key, findings);
    const Literal* village = memberOfKind(welkinJson, "village", Kind::Object, "{ … }", findings);
    if (!village) return files;
    files.shared = sceneryOf(*village, findings);
    files.sprite = picturePathAt(*village, "sprite", findings);
    if (const Literal* places = memberOfKind(*village, "places", Kind::Object, "{ … }", findings))
        for (const Literal& each : places->children) files.places[each.key] = sceneryOf(each, findings);
    const Literal* view = memberOfKind(*village, "view", Kind::Object, "{ … }", findings);
    if (view && !view->children.empty())
        readOptions(*view, optionsOf(files.view.emplace()), Strictness::Warnings, findings);
    return files;
}

void checkArtFiles(const Document& document, Diagnostics& findings) {
    artFilesOf(document.welkinJson(), findings);
    for (const Literal* path : picturePathsIn(document.welkinJson()))
        if (!isOrdinaryFile(fullPath(document, fromUtf8(path->text))))
            findings.push_back({ViewCode::MissingPicture, path->span, {excerptOf(path->text)}});
}

QStringList filesUsedBy(const Document& document) {
    QStringList paths;
    for (const FileId file : document.sources().ids()) paths << document.sources()[file].path;
    for (const Literal* path : picturePathsIn(document.welkinJson())) paths << fullPath(document, fromUtf8(path->text));
    return paths;
}

std::string portablePath(const Document& document, const QString& path) {
    const QString full = QFileInfo(path).absoluteFilePath();
    return (document.path().isEmpty() ? full : QFileInfo(document.path()).absoluteDir().relativeFilePath(full))
        .toStdString();
}

QString fullPath(const Document& document, const QString& portable) {
    return QDir::cleanPath(QFileInfo(document.path()).dir().absoluteFilePath(QString(portable).replace(u'\\', u'/')));
}

} // namespace welkin::ambient
