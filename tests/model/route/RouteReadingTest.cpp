#include "model/ground/Curve.h"
#include "model/maszyna/route/Material.h"
#include "tests/model/route/RouteText.h"

namespace welkin::test {
namespace {

using ground::Surface;
using ground::Viewpoint;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST(RouteReading, OnlyTracksOrTerrainMakeAGround) {
    EXPECT_FALSE(ground::sourceOf(documentOf("camera 1 2 3 endcamera node 0 0 a model 0 endmodel")->contents()));
    EXPECT_TRUE(ground::sourceOf(documentOf(oneTriangle)->contents()));
}

TEST(RouteReading, StripsAndFansKeepTheirWindingAndDropAVertexThatMakesNoArea) {
    for (const std::string& node :
         {shapeNode({"0 0 0", "0 0 9", "9 0 0", "9 0 9", "18 0 0"}, "triangle_strip"),
          shapeNode({"0 0 0", "0 0 9", "0 0 9", "9 0 9", "9 0 0", "9 0 -9"}, "TRIANGLE_FAN")}) {
        const ReadGround read = groundIn(*documentOf(node));
        EXPECT_THAT(read.terrain, SizeIs(3));
        for (const auto& [corners, surface] : read.terrain)
            EXPECT_LT(glm::cross(corners[1] - corners[0], corners[2] - corners[0]).y, 0) << node;
    }
}

TEST(RouteReading, OriginsAddUpAndRotateTurnsOnlyTriangles) {
    const Folder folder;
    folder.write("part.inc", "origin (p1) 0 0 rotate 90 (p2) 90\n" + shapeNode({"1 0 0", "0 2 0", "0 0 (p3)"}) +
                                 straightTrack("(p4)_a", "0 0 0", "0 0 50") + "endorigin");
    const auto document = folder.open("origin 100 20 300 include part.inc 5 90 3 t end endorigin endorigin\n" +
                                      shapeNode({"1 0 0", "0 2 0", "0 0 3"}));
    const ReadGround read = groundIn(*document);
    ASSERT_THAT(read.terrain, SizeIs(2));
    // About z, x and y in turn: x goes to y, z and x again. East is -x.
    EXPECT_THAT(read.terrain[0].corners, ElementsAre(IsAt(-106, 20, 300), IsAt(-105, 20, 302), IsAt(-105, 17, 300)));
    EXPECT_THAT(read.terrain[1].corners[1], IsAt(0, 0, 2)) << "the rotation outlives the include";
    EXPECT_EQ(read.route.tracks.at(0).name, "t_a");
    EXPECT_THAT(read.route.tracks[0].paths.at(0).end, IsAt(-105, 20, 350));
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(RouteReading, ReadsEachKindOfTrackAndWire) {
    const ground::Route route =
        groundIn(*documentOf("node -1 0 none track switch 1 1.435 0 0 0 0 tunnel unvis 0 0 0 0 0 0 0 0 0 0 0 0 30 0 0\n"
                             "  0 0 0 2.5  0 0 55.228  -55.228 0 0  100 0 100 0 100 velocity 40 endtrack\n" +
                             straightTrack("r", "0 0 0", "9 0 0", "road") +
                             straightTrack("w", "0 0 0", "9 0 0", "river") +
                             "node -1 0 none traction p 3500 4500 0.01 cu 3 1 0 5.8 0 0 5.8 70 0 7.5 0 0 7.5 70 0.4 4 "
                             "3 0.04 vis endtraction"))
            .route;
    ASSERT_THAT(route.tracks, SizeIs(3));
    const ground::Track& points = route.tracks[0];
    EXPECT_FALSE(points.isVisible);
    EXPECT_EQ(points.surroundings, ground::Surroundings::Tunnel);
    EXPECT_NEAR(ground::lengthOf(points.paths.at(0)), 30, 1e-9);
    EXPECT_NEAR(ground::lengthOf(points.paths.at(1)), 157.1, 0.05) << "a quarter of a circle";
    EXPECT_EQ(points.paths[1].startRoll, 2.5);
    EXPECT_EQ(route.tracks[1].kind, ground::TrackKind::Road);
    EXPECT_EQ(route.tracks[2].bed.value().height, -0.2F) << "banks rise";
    EXPECT_EQ(route.wires.at(0).sections, 17);
    EXPECT_NEAR(route.wires[0].sag, 1.3, 1e-6);
}

TEST(RouteReading, StepsOverWhatItDoesNotDraw) {
    const Folder folder;
    folder.write("zwrp34.inc", oneTriangle);
    const auto document =
        folder.open("node -1 0 a sweep origin 5 5 5 rotate 0 0 90 endsweep node -1 0 b gantry 1 2\n" + oneTriangle +
                    "description " + oneTriangle +
                    "enddescription include zwrp34.inc end node 9 0 none model 0 0 0 0 a b endmodel\n" +
                    shapeNode({"0 0 0", "4 0 0", "0 9 0", "4 9 0"}, "triangle_strip", "plants/a@") +
                    shapeNode({"0 0 0", "4 0 0", "0 9 0"}, "triangles", "beton"));
    const ReadGround read = groundIn(*document);
    ASSERT_THAT(read.terrain, SizeIs(2));
    EXPECT_THAT(read.terrain[0].corners[2], IsAt(-10, 0, 0));
    EXPECT_EQ(read.terrain[1].surface, Surface::Concrete) << "a wall is no billboard";
    EXPECT_EQ(read.route.modelsLeftOut, 1);
    EXPECT_EQ(read.route.billboardsLeftOut, 1);
}

TEST(RouteReading, AMaterialsNameSuggestsItsSurface) {
    const std::vector<std::pair<QString, Surface>> names{
        {"GrassGreen1", Surface::Grass}, {"teren\\Łąka_2", Surface::Grass},       {"las_iglasty", Surface::Forest},
        {"plaster", Surface::Wall},      {"1435mm/tpbps-new2", Surface::Ballast}, {"żwir3", Surface::Ballast},
        {"trawa_śnieg", Surface::Snow},  {"roads/chodnik", Surface::Concrete},    {"water/blue01.dds", Surface::Water},
        {"pole_zboze", Surface::Field},  {"asphaltdark1", Surface::Asphalt},      {"xyz", Surface::Grass}};
    for (const auto& [name, surface] : names)
        EXPECT_EQ(scenery::materialNamed(name).surface, surface) << name.toStdString();
}

TEST(RouteReading, StartsAtCameraZeroOrInTheCabOrOnTheFirstTrack) {
    const std::string tracks = straightTrack("a", "0 10 0", "0 10 100") + straightTrack("Tor_B", "0 50 0", "-100 50 0");
    const std::string trains =
        "trainset none a 5 0 node -1 0 wagon dynamic f s t 0 nobody 3 0 enddynamic endtrainset\n"
        "trainset none tor_b 30 0 node -1 0 lok dynamic f s t 0 headdriver 3 0 enddynamic endtrainset\n";
    const auto startOf = [](const std::string& text) {
        return ground::sourceOf(documentOf(text)->contents())->readRoute().viewpoints.at(0);
    };
    EXPECT_THAT(startOf(oneTriangle).camera.position, IsAt(-10. / 3, 3, 10. / 3));
    EXPECT_THAT(startOf(tracks).camera.position, IsAt(0, 13, 0));
    const Viewpoint cab = startOf("camera 1 2 3 0 0 0 4 endcamera " + tracks + trains);
    EXPECT_EQ(cab.name, "lok");
    EXPECT_THAT(cab.camera.position, IsAt(30, 53, 0));
    EXPECT_EQ(cab.camera.azimuth, 90);
    const Viewpoint free = startOf("origin 9 9 9 camera 1 2 3 -10 45 0 endcamera " + tracks + trains);
    EXPECT_THAT(free.camera.position, IsAt(-1, 2, 3));
    EXPECT_EQ(free.camera.azimuth, 135);
    EXPECT_EQ(free.camera.altitude, -10);
}

TEST(RouteReading, BrokenGeometryIsFoundAtItsLineAndLeavesTheRest) {
    const std::vector<std::pair<std::string, Code>> faults{
        {shapeNode({"0 0 0", "0 0", "10 0 0"}), RouteCode::VertexLength},
        {shapeNode({"0 0 0", "0 0 1 2", "10 0 0"}), RouteCode::VertexLength},
        {shapeNode({"0 0 0", "0 nan 9", "10 0 0"}), RouteCode::BadCoordinate},
        {shapeNode({"0 0 0", "-1.#IND 0 9", "10 0 0"}), RouteCode::BadCoordinate},
        {shapeNode({"0 0 0", "0 1e30 9", "10 0 0"}), RouteCode::BadCoordinate},
        {"\n\norigin 0 NaN none endorigin\n", RouteCode::BadCoordinate},
        {shapeNode({"0 0 0", "0 0 9"}), RouteCode::IncompleteTriangle},
        {"node -1 0 none triangles grass\n0 0 0 0 1 0 0 0 end\n" + oneTriangle, RouteCode::MissingNodeEnd},
        {'\n' + straightTrack("a", "0 0 0", "0 inf 9"), RouteCode::BadCoordinate},
        {'\n' + straightTrack("a", "0 0 0", "0 9"), RouteCode::IncompleteNode}};
    for (const auto& [text, code] : faults) {
        const auto document = documentOf(text + oneTriangle + "weather haze 5000 endweather");
        ASSERT_THAT(codesOf(*document), ElementsAre(code)) << text;
        EXPECT_EQ(document->sources().positionOf(document->contents().diagnostics[0].span).line, 3) << text;
        EXPECT_EQ(groundIn(*document).triangles, 1) << text;
        EXPECT_THAT(groundIn(*document).route.tracks, IsEmpty());
        EXPECT_EQ(meant(*document).haze, 5000);
    }
    std::string unclosed = straightTrack("a", "0 0 0", "0 0 9");
    unclosed.erase(unclosed.find("endtrack"));
    EXPECT_THAT(codesOf(*documentOf(unclosed + straightTrack("b", "0 0 9", "0 0 20"))),
                ElementsAre(RouteCode::MissingNodeEnd));
    const auto inOneNode = documentOf(shapeNode({"0 0 0", "0 0", "10 0 0", "0 0 0", "0 0 10", "10 0 0"}));
    EXPECT_EQ(groundIn(*inOneNode).triangles, 1);
    EXPECT_THAT(codesOf(*documentOf(shapeNode({"0 0 0", "0 (p1) 9", "10 0 0"}))), IsEmpty());
}

TEST(RouteReading, MendingTheFirstFaultsBringsUpTheNext) {
    std::string text;
    for (int index = 0; index < 600; ++index) text += shapeNode({"0 0 0", "0 nan 9", "10 0 0"});
    const auto document = documentOf(text);
    ASSERT_THAT(codesOf(*document), SizeIs(200));
    for (int mended = 0; mended < 600; ++mended) {
        ASSERT_THAT(codesOf(*document), testing::Not(IsEmpty())) << mended;
        document->apply({{document->contents().diagnostics[0].span, "1"}});
    }
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(RouteReading, WhatAnOpenerHidIsReadAsItIsOnceThatIsErased) {
    std::string text;
    for (int index = 0; index < 600; ++index)
        text += straightTrack("t" + std::to_string(index), "0 0 0", "0 0 " + std::to_string(index + 1000));
    const auto document = documentOf(text);
    const auto before = fingerprintIn(*document);
    for (const std::string opener : {"\"", "/*", "weather "}) {
        document->apply({{{FileId::Root, 0, 0}, opener}});
        ASSERT_FALSE(ground::sourceOf(document->contents())) << opener;
        document->apply({{{FileId::Root, 0, opener.size()}, ""}});
        EXPECT_EQ(fingerprintIn(*document), before) << opener;
    }
    document->apply({{{FileId::Root, 0, 0}, "/*"}});
    const std::size_t place = textOf(*document).find("0 0 1400");
    document->apply({{{FileId::Root, place, place + 1}, "7"}});
    document->apply({{{FileId::Root, 0, 2}, ""}});
    EXPECT_NE(fingerprintIn(*document), before);
    EXPECT_EQ(fingerprintIn(*document), fingerprintIn(*documentOf(textOf(*document))));
}

TEST(RouteReading, TheFingerprintFollowsTheGeometryAlone) {
    std::string text;
    for (int index = 0; index < 200; ++index)
        text += shapeNode({"0 0 0", "0 0 10", std::to_string(index + 1) + " 0 0"});
    const auto document = documentOf(text);
    const auto before = ground::sourceOf(document->contents());
    ASSERT_TRUE(changeWeather(*document, [](Conditions& weather) { weather.visibility = 700; }));
    EXPECT_EQ(ground::sourceOf(document->contents()), before);
    const QByteArray respelt = QByteArray::fromStdString(textOf(*document)).toUpper().replace("\n", "\t// a\r\n");
    EXPECT_EQ(fingerprintIn(*documentOf(viewOf("\xEF\xBB\xBF" + respelt))), before->fingerprint());

    const std::size_t place = textOf(*document).find("150 0 0");
    document->apply({{{FileId::Root, place, place + 1}, "2"}});
    EXPECT_NE(fingerprintIn(*document), before->fingerprint());
    EXPECT_EQ(fingerprintIn(*document), fingerprintIn(*documentOf(textOf(*document))));
    EXPECT_THAT(groundIn(*document).terrain.at(149).corners[2], IsAt(-250, 0, 0));
}

} // namespace
} // namespace welkin::test
