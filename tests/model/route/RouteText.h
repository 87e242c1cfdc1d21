#pragma once

#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/ground/GroundSource.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace welkin::test {

/// Each point is given as its three numbers.
inline std::string shapeNode(const std::vector<std::string>& points, const std::string& type = "triangles",
                             const std::string& material = "grass") {
    std::string text = "node -1 0 none " + type + ' ' + material + '\n';
    for (const std::string& point : points)
        text += point + " 0 1 0 0 0 " + (&point == &points.back() ? "endtri\n" : "end\n");
    return text;
}

inline const std::string oneTriangle = shapeNode({"0 0 0", "0 0 10", "10 0 0"});

inline std::string straightTrack(const std::string& name, const std::string& start, const std::string& end,
                                 const std::string& kind = "normal") {
    return "node -1 0 " + name + " track " + kind + " 1 1.435 0.25 25 20 0 flat vis rail 6 bed 0.2 0.5 1.1\n" + start +
           " 0  0 0 0  0 0 0  " + end + " 0 0 endtrack\n";
}

struct ReadGround : ground::GroundSource::Reading {
    std::vector<ground::Triangle> terrain;
};

inline ReadGround groundIn(const Document& document) {
    const auto source = ground::sourceOf(document.contents());
    if (!source) return {};
    std::vector<ground::Triangle> all;
    const auto keep = [&](std::span<const ground::Triangle> some) { all.insert(all.end(), some.begin(), some.end()); };
    return {source->read({keep}, {}), std::move(all)};
}

inline std::uint64_t fingerprintIn(const Document& document) {
    return ground::sourceOf(document.contents())->fingerprint();
}

MATCHER_P3(IsAt, east, up, north, "") {
    *result_listener << arg.x << ' ' << arg.y << ' ' << arg.z;
    return glm::distance(arg, ground::Point(east, up, north)) < 1e-6;
}

} // namespace welkin::test
