#include "model/base/diagnostics/codes/LoadingCodes.h"
#include "model/ground/Ground.h"
#include "model/ground/shapes/HeightGrid.h"
#include "tests/support/MadeUpGround.h"

#include <gmock/gmock.h>

namespace welkin::ground {
namespace {

using test::MadeUpGround;
using Layer = Piece::Layer;

class GroundShapes : public testing::Test {
protected:
    struct Hit {
        double height;
        Surface surface;
        const Piece* piece;
    };

    void load() { ground = loadGround(source, {}).value(); }
    void lookFrom(const Point& eye) { seen = ground->piecesFor({.eye = eye, .triangleBudget = 400000}); }

    /// What is met first on the way down.
    std::optional<Hit> topAt(const Point& point, std::initializer_list<Layer> layers) const {
        std::optional<Hit> top;
        for (const auto& piece : seen.pieces) {
            const bool isOver = areaOf(piece->bounds.low, piece->bounds.high).holds(placeOf(point));
            if (!isOver || std::ranges::count(layers, piece->layer) == 0) continue;
            const auto corner = [&](std::size_t at) {
                return piece->origin + Point(piece->vertices[piece->indices[at]].position);
            };
            for (std::size_t at = 0; at < piece->indices.size(); at += 3) {
                const auto height = heightOver({{corner(at), corner(at + 1), corner(at + 2)}}, placeOf(point));
                if (height && (!top || *height > top->height))
                    top = {*height, piece->vertices[piece->indices[at]].surface, piece.get()};
            }
        }
        return top;
    }

    std::vector<std::pair<Point, Point>> lines(Piece::Line::Kind kind) const {
        std::vector<std::pair<Point, Point>> found;
        for (const auto& piece : seen.pieces)
            for (const Piece::Line& line : piece->lines)
                if (line.kind == kind)
                    found.emplace_back(piece->origin + Point(line.from), piece->origin + Point(line.to));
        return found;
    }

    std::size_t triangles() const {
        std::size_t count = 0;
        for (const auto& piece : seen.pieces) count += piece->triangles();
        return count;
    }

    double upTo(double most) { return most * (random() % 100000) / 100000; }

    static constexpr Point corner = MadeUpGround::corner;
    std::shared_ptr<MadeUpGround> source = std::make_shared<MadeUpGround>();
    std::shared_ptr<const Ground> ground;
    Selection seen;
    std::mt19937 random{7};
};

TEST_F(GroundShapes, TerrainIsWholeAndTrueAtEveryDistance) {
    source->addHills(200, 12);
    load();
    for (const double height : {340., 3000., 20000.}) {
        lookFrom(corner + Point(500, height, 700));
        for (int each = 0; each < 60; ++each) {
            const Point point = corner + Point(400 + upTo(1600), 0, 400 + upTo(1600));
            const double truth = MadeUpGround::hillsAt(point.x, point.z);
            const std::optional<Hit> hit = topAt(point, {Layer::Terrain, Layer::Filler});
            ASSERT_TRUE(hit);
            EXPECT_EQ(hit->piece->layer, Layer::Terrain);
            EXPECT_NEAR(hit->height, truth, 0.05 + 3 * hit->piece->error);
            EXPECT_NEAR(ground->heightAt(point.x, point.z), truth, 0.05);
            EXPECT_NEAR(ground->heightAt(point.x, point.z, 64), truth, 1);
        }
    }
    EXPECT_LT(triangles(), source->triangles.size());
}

TEST_F(GroundShapes, NormalsFollowTheHillsAcrossTiles) {
    source->addHills(100, 12);
    load();
    lookFrom(corner + Point(600, 340, 600));
    std::size_t tried = 0;
    for (const auto& piece : seen.pieces) {
        if (piece->layer != Layer::Terrain || piece->error > 0) continue;
        for (const Piece::Vertex& vertex : piece->vertices) {
            const Point at = piece->origin + Point(vertex.position);
            if (!areaOf(corner, corner + 1200.).grownBy(-24).holds(placeOf(at))) continue;
            const double rise = MadeUpGround::hillsAt(at.x + 0.5, at.z) - MadeUpGround::hillsAt(at.x - 0.5, at.z);
            ASSERT_NEAR(vertex.normal.x / vertex.normal.y, -rise, 3e-4);
            ++tried;
        }
    }
    EXPECT_GT(tried, 9000);
}

TEST_F(GroundShapes, ASeaOfOneTriangleIsThereFarFromItsCorners) {
    source->addHills(80, 12);
    source->triangles.push_back(
        {{corner + Point(-1e5, 250, -1e5), corner + Point(1e5, 250, -1e5), corner + Point(0, 250, 1e5)},
         Surface::Water});
    load();
    for (const Point offset : {Point(-50, 0, 300), Point(20000, 0, -30000)}) {
        lookFrom(corner + offset + Point(0, 260, 0));
        const Hit hit = topAt(corner + offset, {Layer::Terrain, Layer::Filler}).value();
        EXPECT_EQ(hit.surface, Surface::Water);
        EXPECT_NEAR(hit.height, 250, 0.001);
    }
}

TEST_F(GroundShapes, FillerReachesTheHorizonAndCarriesTheTrack) {
    source->addRail(straightPath(corner + Point(0, 412, 0), corner + Point(900, 421, 100)));
    load();
    lookFrom(corner + Point(450, 420, 50));
    EXPECT_NEAR(topAt(corner + Point(450, 0, 50), {Layer::Filler})->height, 416.3, 0.2);
    for (const double away : {100., 3000., 200000.})
        EXPECT_NEAR(topAt(corner + Point(-away, 0, away), {Layer::Filler}).value().height, 416, 5);
}

TEST_F(GroundShapes, FillerNeverCoversATrack) {
    for (int each = 0; each < 12; ++each) {
        const Point start = corner + Point(upTo(400), 100 + upTo(30), upTo(400));
        const Point step(100 + upTo(100), upTo(8) - 4, upTo(100) - 50);
        source->addRail({start, start + step, start + 2. * step + Point(0, 0, 60), start + 3. * step, 0, 5}).kind =
            TrackKind(each % 3);
    }
    load();
    for (const double height : {120., 2000., 30000.}) {
        lookFrom(corner + Point(300, height, 200));
        for (const Track& track : source->route.tracks) {
            for (const double t : {0., 0.23, 0.5, 0.81, 1.}) {
                const Point point = pointAt(track.paths[0], t);
                EXPECT_LT(topAt(point, {Layer::Filler}).value().height, point.y);
            }
        }
    }
}

TEST_F(GroundShapes, ATrackInAValleyShowsFromFarAbove) {
    source->addHills(200, 12);
    const auto onGround = [](double metres) {
        const Point level = corner + Point(metres, 0, 1000 + metres / 4);
        return Point(level.x, MadeUpGround::hillsAt(level.x, level.z) + 0.5, level.z);
    };
    for (int metres = 0; metres < 2400; metres += 20)
        source->addRail(straightPath(onGround(metres), onGround(metres + 20)));
    load();
    for (const double height : {1500., 12000., 60000.}) {
        lookFrom(corner + Point(1200, height, 1200));
        for (int metres = 310; metres < 2100; metres += 100)
            EXPECT_EQ(topAt(onGround(metres), {Layer::Laid, Layer::Terrain, Layer::Filler})->surface, Surface::Ballast)
                << metres << " from " << height;
        // It is a pixel wide at least.
        const Point beside = onGround(1210) + Point(0, 0, height / 1000);
        EXPECT_TRUE(topAt(beside, {Layer::Laid})) << height;
    }
}

TEST_F(GroundShapes, RailsAlongATilesEdgeAreDrawnOnceAtTheirGauge) {
    source->addRail(straightPath({0, 10, -100}, {0, 10, 100}));
    source->addRail(straightPath({9, 10, -100}, {9, 10, 100})).isVisible = false;
    load();
    lookFrom({0, 13, 0});
    double length = 0;
    for (const auto& [from, to] : lines(Piece::Line::Kind::Rail)) {
        EXPECT_NEAR(std::abs(from.x), 0.7525, 0.001);
        EXPECT_NEAR(from.y, 10.18, 0.001);
        length += distance(from, to);
    }
    EXPECT_NEAR(length, 400, 0.01);
}

TEST_F(GroundShapes, CantLiftsOneRail) {
    Path path = straightPath({5, 0, 5}, {5, 0, 25});
    path.startRoll = path.endRoll = 4;
    source->addRail(path);
    load();
    lookFrom({5, 3, 5});
    const auto rails = lines(Piece::Line::Kind::Rail);
    ASSERT_EQ(rails.size(), 2);
    for (const auto& [from, to] : rails) EXPECT_NEAR(from.y, from.x > 5 ? 0.18 : 0.285, 0.002);
}

TEST_F(GroundShapes, AMessengerSagsBetweenItsDroppers) {
    source->route.wires.push_back({{1, 5, 1}, {1, 5, 29}, {1, 7, 1}, {1, 7, 29}, 1.5F, 4, true});
    load();
    lookFrom({1, 3, 1});
    const auto wires = lines(Piece::Line::Kind::Wire);
    EXPECT_EQ(wires.size(), 1 + 4 + 3);
    EXPECT_THAT(wires, testing::Contains(std::pair(Point(1, 5.5, 15), Point(1, 5, 15))));
}

TEST_F(GroundShapes, KeepsToTheBudgetAndArrivesAtTheSamePiecesByDegrees) {
    source->addHills(200, 12);
    load();
    View view{corner + Point(100, 350, 100), View::Frustum{45, -10}, 700000, 30000};
    seen = ground->piecesFor(view);
    const std::size_t atOnce = triangles();
    EXPECT_TRUE(seen.isComplete);
    EXPECT_THAT(atOnce, testing::AllOf(testing::Gt(20000), testing::Le(30000)));

    load();
    view.mostNewTiles = 3;
    int frames = 0;
    do seen = ground->piecesFor(view);
    while (!seen.isComplete && ++frames < 1000);
    EXPECT_GT(frames, 5);
    EXPECT_EQ(triangles(), atOnce);
}

TEST_F(GroundShapes, SaysSoWhenTooManyTrianglesLieOnOneSpot) {
    source->addHills(110, 0.01);
    source->triangles.push_back({{Point(std::nan("")), Point(0), Point(1e30)}});
    load();
    EXPECT_THAT(ground->findings(), testing::ElementsAre(Diagnostic{LoadingCode::GroundTooDense}));
}

} // namespace
} // namespace welkin::ground
