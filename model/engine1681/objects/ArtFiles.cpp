#include "model/engine1681/objects/ArtFiles.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Paths.h"
#include "model/engine1681/objects/EffectOptions.h"
#include "model/tree/LiteralPath.h"

#include <QDir>

namespace welkin::ambient {

std::vector<const Literal*> picturePathsIn(const Literal& welkinJson) {
    std::vector<const Literal*> paths;
    if (const Literal* village = welkinJson.member("village"))
        paths = {village->member("backdrop"), village->member("sprite")};
    if (const Literal* textures = welkinJson.member("textures", Literal::Kind::Object))
        for (const Literal& each : textures->children) paths.push_back(&each);
    std::erase_if(
        paths, [](const Literal* each) { return !each || each->kind != Literal::Kind::String || each->text.empty(); });
    return paths;
}

ArtFiles artFilesOf(const Literal& welkinJson, Diagnostics& findings) {
    using Kind = Literal::Kind;
    const auto pathIn = [&](const Literal& object, std::string_view key) {
        const Literal* given = memberOfKind(object, key, Kind::String, R"("art/oak.png")", findings);
        return given ? fromUtf8(given->text) : QString();
    };
    ArtFiles files;
    if (const Literal* textures = memberOfKind(welkinJson, "textures", Kind::Object, "{ … }", findings))
        for (const Literal& each : textures->children) files.textures[each.key] = pathIn(*textures, each.key);
    const Literal* village = memberOfKind(welkinJson, "village", Kind::Object, "{ … }", findings);
    if (!village) return files;
    files.backdrop = pathIn(*village, "backdrop");
    files.sprite = pathIn(*village, "sprite");
    const Literal* smooth = memberOfKind(*village, "smooth", Kind::Boolean, "true", findings);
    files.smooth = smooth && smooth->number != 0;
    if (const Literal* lamps = memberOfKind(*village, "lamps", Kind::Array, "[ … ]", findings))
        for (const Literal& each : lamps->children)
            readOptions(each, optionsOf(files.lamps.emplace_back()), Strictness::Warnings, findings);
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
