#include "editor/shell/files/Samples.h"

#include "editor/shell/files/SampleIncludes.h"
#include "model/base/files/Disk.h"
#include "model/project/Formats.h"

#include <QCoreApplication>

namespace welkin {
namespace {

constexpr auto routeSample = "valley.scn";

} // namespace

std::vector<Sample> samples() {
    return {{routeSample, QStringLiteral("MaSzyna"),
             QCoreApplication::translate("Samples", "A line that climbs out of the fog. Drag its clouds, or ride it.")},
            {QStringLiteral("ambient.ts"), QStringLiteral("1681-engine"),
             QCoreApplication::translate("Samples", "A day's colours and a weather table, on pixel art.")},
            {QStringLiteral("config.lua"), QStringLiteral("Open77"),
             QCoreApplication::translate("Samples", "A server's weather presets, each with its own sky.")}};
}

std::unique_ptr<Document> sampleDocument(const QString& name) {
    const QString path = ":/samples/" + name;
    const QByteArray bytes = readFile(path).value();
    return makeDocument(*formatOf(path), {}, bytes, foldersOfSample(bytes).value_or(Folders()));
}

std::optional<Folders> foldersOfSample(const QByteArray& bytes) {
    if (readFile(QStringLiteral(":/samples/") + routeSample) != bytes) return std::nullopt;
    return Folders{unpackSampleIncludes()};
}

} // namespace welkin
