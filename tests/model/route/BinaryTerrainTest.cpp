#include "tests/model/route/RouteText.h"

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

template <typename Number>
std::string bytesOfNumber(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string zeros(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}

/// Level triangles round (100, 20, 300), as the game writes them.
std::string binaryShape(const std::string& material, std::uint32_t triangles, bool hasUserData, float height = 0) {
    std::string bytes = "name" + zeros(1 + 28 + 8) + bytesOfNumber(std::numeric_limits<double>::max()) + zeros(4) +
                        bytesOfNumber<std::uint16_t>(hasUserData ? 1 : 0) + material + zeros(1 + 48) +
                        bytesOfNumber(100.) + bytesOfNumber(20.) + bytesOfNumber(300.) + bytesOfNumber(3 * triangles);
    for (std::uint32_t vertex = 0; vertex < 3 * triangles; ++vertex)
        bytes += bytesOfNumber(vertex % 3 == 2 ? 9.F : 0.F) + bytesOfNumber(height) +
                 bytesOfNumber(vertex % 3 == 1 ? 9.F : 0.F) + zeros(hasUserData ? 36 : 20);
    return bytes;
}

/// One section, with that shape of its own and with a line and a shape of water in its first cell.
std::string binaryFile(const std::string& shape) {
    const std::string one = bytesOfNumber<std::uint32_t>(1);
    const std::string line = zeros(1 + 28 + 16 + 2 + 4 + 48 + 24) + bytesOfNumber<std::uint32_t>(2) + zeros(64);
    return "EU07SBT2" + one + zeros(8 + 28) + one + shape + zeros(28 + 4) + one + binaryShape("woda", 1, true) + one +
           line + zeros(std::size_t{15} * 40);
}

TEST(BinaryTerrain, ReplacesTheTrianglesOfTheText) {
    const Folder folder;
    folder.write("hills_ter.scm", oneTriangle + straightTrack("lost", "0 0 0", "0 0 9"));
    const std::string text =
        oneTriangle + "include hills_ter.scm end origin 5 5 5 " + straightTrack("a", "0 0 0", "0 0 9");
    const std::uint64_t ofText = fingerprintIn(*folder.open(text));
    folder.write("Route.SBT", binaryFile(binaryShape("grass", 2000, false)));
    const auto document = folder.open(text, "$route.scn");
    const ReadGround read = groundIn(*document);
    EXPECT_THAT(codesOf(*document), IsEmpty());
    ASSERT_THAT(read.terrain, SizeIs(2001));
    EXPECT_THAT(read.terrain.back().corners,
                ElementsAre(IsAt(-100, 20, 300), IsAt(-100, 20, 309), IsAt(-109, 20, 300)));
    EXPECT_EQ(read.terrain.back().surface, ground::Surface::Water);
    EXPECT_THAT(read.route.tracks, SizeIs(1));
    EXPECT_NE(fingerprintIn(*document), ofText);
    EXPECT_EQ(groundIn(*folder.open("terrain route.sbt endterrain " + oneTriangle, "other.scn")).triangles, 2001);
}

TEST(BinaryTerrain, OneThatIsBrokenIsAFindingAndLeavesTheRest) {
    const Folder folder;
    const std::string whole = binaryFile(binaryShape("grass", 3, false));
    const auto openWith = [&](const std::string& bytes) {
        folder.write("route.sbt", bytes);
        return folder.open(oneTriangle);
    };
    std::size_t triangles = 0;
    for (std::size_t size = 8; size < whole.size(); size += 37) {
        const auto document = openWith(whole.substr(0, size));
        EXPECT_THAT(codesOf(*document), ElementsAre(RouteCode::BinaryTerrainBroken)) << size;
        EXPECT_LE(groundIn(*document).triangles - triangles, 1) << size;
        triangles = groundIn(*document).triangles;
    }
    EXPECT_EQ(triangles, 4);

    const auto withNan = openWith(binaryFile(binaryShape("grass", 3, false, std::nanf(""))));
    EXPECT_THAT(codesOf(*withNan), ElementsAre(RouteCode::BinaryTerrainBroken));
    EXPECT_EQ(groundIn(*withNan).triangles, 1);
    const auto older = openWith("EU07SBT1" + whole.substr(8));
    EXPECT_THAT(codesOf(*older), ElementsAre(RouteCode::BinaryTerrainUnreadable));
    EXPECT_THAT(groundIn(*older).terrain.at(0).corners[0], IsAt(0, 0, 0)) << "the game reads the text then";
}

} // namespace
} // namespace welkin::test
