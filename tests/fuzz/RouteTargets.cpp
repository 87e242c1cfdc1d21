#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/ground/FogReach.h"
#include "model/ground/GroundSource.h"
#include "model/maszyna/route/BinaryTerrain.h"
#include "model/maszyna/route/FogChecks.h"
#include "model/maszyna/route/Skimmer.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Documents.h"

#include <QBuffer>

namespace welkin::fuzz {
namespace {

void requireInWorld(std::span<const glm::dvec3> points) {
    require(std::ranges::all_of(points, welkin::scenery::isInWorld), "all points lie in the world");
}

std::vector<Omission> omissionsIn(std::string_view text, qint64 blockSize) {
    QBuffer file;
    file.setData(text.data(), std::ssize(text));
    file.open(QIODevice::ReadOnly);
    return welkin::scenery::skimTerrain(file, 1 << 20, blockSize).value_or(std::vector<Omission>());
}

void requireSoundOmissions(std::string_view text) {
    const std::vector<Omission> omissions = omissionsIn(text, 1 << 16);
    const auto same = [](const Omission& one, const Omission& other) {
        return one.begin == other.begin && one.size == other.size && one.digest == other.digest;
    };
    require(std::ranges::equal(omissions, omissionsIn(text, 7), same), "it does not matter where blocks end");
    for (const Omission& each : omissions)
        for (const Code code : test::codesOf(*test::documentOf(text.substr(each.begin, each.size))))
            require(code == FileCode::UnmarkedUtf8, "no finding lies in an omission");
}

} // namespace

void route(std::string_view bytes) {
    requireSoundOmissions(bytes);
    const auto document = test::documentOf(bytes);
    const auto source = ground::sourceOf(document->contents());
    if (!source) return;
    const auto onTriangles = [](std::span<const ground::Triangle> triangles) {
        for (const ground::Triangle& each : triangles) requireInWorld(each.corners);
    };
    const ground::Route whole = source->read({onTriangles}, {}).route;
    for (const ground::Track& track : whole.tracks)
        for (const ground::Path& path : track.paths)
            requireInWorld(std::array{path.start, path.startControl, path.endControl, path.end});
    require(std::ranges::equal(whole.viewpoints, source->readRoute().viewpoints, {}, &ground::Viewpoint::camera,
                               &ground::Viewpoint::camera),
            "the viewpoints are numbers, and the same without the terrain");
    const ground::RailHeights rail(whole);
    const double inFog = rail.metresInFog(ground::levelsOf(test::meant(*document), whole));
    require(inFog >= 0 && inFog <= rail.metres(), "no more is in fog than there is");
    welkin::scenery::checkAgainstRoute(*document);
}

void sbt(std::string_view bytes) {
    QBuffer file;
    file.setData(bytes.data(), std::ssize(bytes));
    file.open(QIODevice::ReadOnly);
    const welkin::scenery::BinaryVerdict verdict =
        welkin::scenery::readBinaryTerrain(file, [](const welkin::scenery::BinaryShape& shape) {
            for (const welkin::scenery::Corners& each : shape.triangles) requireInWorld(each);
            return true;
        });
    require(verdict.brokenAt.value_or(0) <= std::ssize(bytes), "a fault lies in the file");
}

} // namespace welkin::fuzz
