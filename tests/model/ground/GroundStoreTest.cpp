#include "model/base/diagnostics/codes/LoadingCodes.h"
#include "model/ground/Ground.h"
#include "model/ground/store/GroundCache.h"
#include "model/ground/store/TriangleBins.h"
#include "tests/support/Folder.h"
#include "tests/support/MadeUpGround.h"

#include <gmock/gmock.h>

#include <future>
#include <thread>

namespace welkin::ground {
namespace {

class GroundStore : public testing::Test {
protected:
    GroundStore() {
        source->addHills(60, 12);
        source->addRail(straightPath(middle, middle + 50.)).name = "main";
        source->route.viewpoints.push_back({Viewpoint::Kind::Train, "EU07", {middle, 12}});
        // Enough to be worth keeping.
        source->route.modelsLeftOut = 100000;
    }

    QStringList files() const { return QDir(cache).entryList(QDir::Files); }
    void expectWhole() const {
        const auto ground = loadGround(source, cache).value();
        EXPECT_NEAR(ground->heightAt(middle.x, middle.z), test::MadeUpGround::hillsAt(middle.x, middle.z), 0.05);
        EXPECT_EQ(ground->reading()->triangles, 7200);
        EXPECT_EQ(ground->route()->tracks.at(0).name, "main");
        EXPECT_EQ(ground->route()->tracks.at(0).paths.at(0).end, middle + 50.);
        EXPECT_EQ(ground->route()->viewpoints.at(0).camera, source->route.viewpoints[0].camera);
    }

    const Point middle = test::MadeUpGround::corner + Point(333, 0, 444);
    test::Folder folder;
    QString cache = folder.path("cache");
    std::shared_ptr<test::MadeUpGround> source = std::make_shared<test::MadeUpGround>();
};

TEST_F(GroundStore, ReopensWithoutReadingUntilTheFingerprintChanges) {
    expectWhole();
    expectWhole();
    EXPECT_EQ(source->reads, 1);
    ++source->number;
    expectWhole();
    EXPECT_EQ(source->reads, 2);
}

TEST_F(GroundStore, KeepsNoSmallGround) {
    source->route.modelsLeftOut = 0;
    expectWhole();
    EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(GroundStore, ReplacesAFileThatIsDamagedOrCutOff) {
    expectWhole();
    const std::string whole = folder.read("cache/" + files().at(0));
    std::vector<std::string> broken{"", whole.substr(0, whole.size() / 2), whole.substr(0, whole.size() - 1)};
    for (const std::size_t at :
         {std::size_t(9), whole.size() / 2, whole.size() - 40, whole.size() - 12, whole.size() - 20})
        broken.emplace_back(whole)[at] ^= 0x40;
    for (const std::string& bytes : broken) {
        folder.write("cache/" + files().at(0), bytes);
        source->reads = 0;
        expectWhole();
        EXPECT_EQ(source->reads, 1);
        EXPECT_EQ(files().size(), 1);
    }
}

TEST_F(GroundStore, NeverTakesAFileForAnotherGround) {
    expectWhole();
    const QString name = files().at(0);
    folder.write("cache/" + QString(name).replace(15, 1, "2"), folder.read("cache/" + name));
    source->number = 2;
    expectWhole();
    EXPECT_EQ(source->reads, 2);
}

TEST_F(GroundStore, WorksWhereNothingCanBeWritten) {
    cache = folder.write("file", "x") + "/cache";
    expectWhole();
}

TEST_F(GroundStore, TwoMayLoadAtOnce) {
    // Under MinGW 12, a std::latch may never wake its waiter.
    std::atomic<int> arrived = 0;
    std::promise<void> bothArrive;
    source->beforeReading = [&, both = bothArrive.get_future().share()](const std::stop_token&) {
        if (++arrived == 2) bothArrive.set_value();
        both.wait();
    };
    {
        const std::jthread other([&] { expectWhole(); });
        expectWhole();
    }
    expectWhole();
    EXPECT_EQ(source->reads, 2);
}

TEST_F(GroundStore, DropsWhatWasUsedLongestAgoAndNothingElse) {
    const GroundCache small(cache, 2500);
    for (const auto& [name, days] : {std::pair("old.ground", 9), {"recent.ground", 1}, {"notes.txt", 20}}) {
        QFile file(folder.write(QString("cache/") + name, std::string(2000, 'x')));
        ASSERT_TRUE(file.open(QIODevice::ReadWrite));
        file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFileDevice::FileModificationTime);
    }
    small.keep(5, {std::make_shared<GroundSource::Reading>(), {}, small.newFile(5)});
    EXPECT_TRUE(small.find(5));
    EXPECT_THAT(files().mid(1), testing::ElementsAre("notes.txt", "recent.ground"));
}

TEST_F(GroundStore, ACancelledLoadKeepsItsTracksAndNoFile) {
    for (const Fraction when : {0.1F, 0.85F}) {
        source->addHills(200, 20);
        Ground ground(source, cache);
        std::stop_source stop;
        EXPECT_TRUE(ground.load(stop.get_token(), [&] {
            if (ground.progress() > when) stop.request_stop();
        }));
        EXPECT_EQ(ground.state(), Ground::State::Cancelled);
        EXPECT_EQ(ground.route()->tracks.size(), 1);
        EXPECT_THAT(files(), testing::IsEmpty());
    }
}

TEST_F(GroundStore, RefusesFilesThatHaveChanged) {
    source->isWhole = false;
    Ground ground(source, cache);
    EXPECT_EQ(ground.load().error().code, Code(LoadingCode::GroundChanged));
    EXPECT_EQ(ground.state(), Ground::State::Failed);
    EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(GroundStore, BinsGiveBackEachTriangleOnceFromTheDisk) {
    source->triangles.clear();
    source->addHills(40, 300);
    TriangleBins bins(cache, 500);
    for (std::size_t first = 0; first < 3200; first += 100) bins.add(std::span(source->triangles).subspan(first, 100));
    std::size_t held = 0;
    for (const TriangleBins::Bin* bin : bins.bins()) held += bin->held.size();
    EXPECT_LE(held, 500);

    std::set<std::array<int, 4>> different;
    const std::vector<PackedTriangle> all = bins.gather({}, bins.bins());
    for (const auto& [corners, surface] : all)
        different.insert({corners[0].x, corners[0].z, corners[1].z, corners[2].x});
    EXPECT_EQ(all.size(), 3200);
    EXPECT_EQ(different.size(), 3200);
}

} // namespace
} // namespace welkin::ground
