#include "editor/shell/files/Samples.h"

#include "model/base/files/Disk.h"
#include "model/project/Formats.h"

#include <QCoreApplication>

namespace welkin {

std::vector<Sample> samples() {
    return {{firstSample, QStringLiteral("MaSzyna"),
             QCoreApplication::translate("Samples", "A scenery. Drag its clouds, or paste a weather report.")},
            {QStringLiteral("ambient.ts"), QStringLiteral("1681-engine"),
             QCoreApplication::translate("Samples", "A day's colours and a weather table, on pixel art.")},
            {QStringLiteral("config.lua"), QStringLiteral("Open77"),
             QCoreApplication::translate("Samples", "A server's weather presets, each with its own sky.")}};
}

std::unique_ptr<Document> sampleDocument(const QString& name) {
    const QString path = ":/samples/" + name;
    return makeDocument(*formatOf(path), {}, readFile(path).value());
}

} // namespace welkin
