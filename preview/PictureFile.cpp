#include "preview/PictureFile.h"

#include "model/document/Disk.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace welkin {

Outcome savePicture(const QImage& picture, const QString& path) {
    const QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
    QBuffer bytes;
    QImageWriter writer(&bytes, format);
    // For PNG this picks the fastest compression: the default would take longer than a draft frame does.
    writer.setQuality(format == "png" ? 80 : 92);
    if (!writer.write(picture)) return refuse(Code::CannotSave, {path, writer.errorString()});
    return writeFile(path, bytes.data());
}

} // namespace welkin
