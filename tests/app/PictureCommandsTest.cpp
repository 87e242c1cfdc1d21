#include "model/viewing/moment/Bookmarks.h"
#include "model/viewing/moment/Shot.h"
#include "tests/app/CommandLine.h"

#include <QImage>

#include <webp/demux.h>

#include <sstream>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;

constexpr auto harbourScript = R"(const clock = new DayClock({ periodMs: 600000,
  keys: [{ at: 0, color: 0x101030, alpha: 0.5 }, { at: 0.5, color: 0xffffff, alpha: 0 }, { at: 0.8, color: %1, alpha: 0.3 }],
  phases: [{ id: 'day', from: 0.3 }, { id: 'dusk', from: 0.7 }, { id: 'night', from: 0.85 }] });
const table = { slotMs: 60000, fadeMs: 1000, places: { '%2': [{ kind: 'clear', weight: 999 }, { kind: 'snow', weight: 1 }] } };
)";

class PictureCommands : public CommandLine {
protected:
    struct Frame {
        QImage picture;
        int endMs;
    };

    void writeHarbour(const char* dusk = "0xe07030", const char* place = "../Old Quay") const {
        folder.write("a.ts", QString(harbourScript).arg(dusk, place).toStdString());
    }

    QStringList filesIn(const QString& name) const { return QDir(folder.path(name)).entryList(QDir::Files); }

    /// Each picture that is not as kept, as `name result`.
    std::vector<std::string> goldenChanges(const QString& file) const {
        const Answer answer = run("golden --json " + file);
        std::vector<std::string> changes;
        std::istringstream lines(answer.out);
        for (std::string line; std::getline(lines, line);)
            if (const auto json = nlohmann::json::parse(line); json["result"] != "same")
                changes.push_back(json["name"].get<std::string>() + ' ' + json["result"].get<std::string>());
        EXPECT_EQ(answer.status, changes.empty() ? 0 : 1) << answer.err;
        return changes;
    }

    std::vector<Frame> framesOf(const QString& name) const {
        const std::string bytes = folder.read(name);
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
        const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                   WebPAnimDecoderDelete);
        WebPAnimInfo info{};
        EXPECT_TRUE(WebPAnimDecoderGetInfo(decoder.get(), &info));
        std::vector<Frame> frames;
        std::uint8_t* pixels = nullptr;
        for (int end = 0; WebPAnimDecoderGetNext(decoder.get(), &pixels, &end);) {
            const QImage picture(pixels, int(info.canvas_width), int(info.canvas_height), QImage::Format_RGBA8888);
            frames.push_back({picture.convertToFormat(QImage::Format_RGB32), end});
        }
        return frames;
    }
};

TEST_F(PictureCommands, GoldenPicksItsOwnMomentsAndLeavesWhatHasChanged) {
    writeHarbour();
    EXPECT_THAT(run("golden a.ts").err, HasSubstr("--update"));
    folder.write("a.ts.golden/notes.png", "mine");
    ASSERT_EQ(run("golden a.ts --update").status, 0);
    EXPECT_THAT(filesIn("a.ts.golden"),
                IsSupersetOf({"village-key-3.png", "village-phase-dusk.png", "village-place-old-quay-snow.png"}));

    writeHarbour("0xe17030");
    EXPECT_THAT(goldenChanges("a.ts"), IsEmpty());
    const std::string kept = folder.read("a.ts.golden/village-key-3.png");
    ASSERT_EQ(run("golden a.ts --update").status, 0);

    writeHarbour("0x9050c0");
    EXPECT_THAT(goldenChanges("a.ts"), IsSupersetOf({"village-key-3 changed", "village-phase-dusk changed"}));
    EXPECT_EQ(folder.read("a.ts.golden/changed/village-key-3.old.png"), kept);
    EXPECT_NE(QImage(folder.path("a.ts.golden/changed/village-key-3.new.png")), QImage::fromData(kept));
    const QColor marked = QImage(folder.path("a.ts.golden/changed/village-key-3.diff.png")).pixelColor(160, 120);
    EXPECT_GT(marked.red(), 2 * marked.green());

    writeHarbour("0x9050c0", "pier");
    EXPECT_THAT(goldenChanges("a.ts"),
                IsSupersetOf({"village-place-pier-snow new", "village-place-old-quay-snow gone"}));
    ASSERT_EQ(run("golden a.ts --update").status, 0);
    EXPECT_THAT(goldenChanges("a.ts"), IsEmpty());
    EXPECT_FALSE(QFile::exists(folder.path("a.ts.golden/changed")));
    EXPECT_EQ(folder.read("a.ts.golden/notes.png"), "mine");

    const QStringList before = filesIn("a.ts.golden");
    folder.write("a.ts", "const clock = new DayClock({ `");
    EXPECT_EQ(run("golden a.ts --update").status, 1);
    EXPECT_EQ(filesIn("a.ts.golden"), before);
}

TEST_F(PictureCommands, GoldenDrawsABookmarksViewFromTodaysFile) {
    const auto writeSky = [&](const std::string& sky, const std::string& more = {}) {
        return folder.open("time 9:00 endtime weather " + sky + " endweather " + more, "a.scn");
    };
    const auto document = writeSky("visibility 16000 clouds stratocumulus 3 1100");
    const Date day(std::chrono::year(2021) / 5 / 4);
    const Instant noon = Zone().toInstant(day + wholeDay / 2);
    ASSERT_TRUE(addBookmark(*document, {"Noon", encodeShot({Moment{.time = noon}}), noon, {}, day}));
    ASSERT_TRUE(document->saveAll());
    ASSERT_EQ(run("golden a.scn --update").status, 0);
    EXPECT_THAT(filesIn("a.scn.golden"), ElementsAre("bookmark-noon.png"));
    writeSky("visibility 16050 clouds stratocumulus 3 1100");
    EXPECT_THAT(goldenChanges("a.scn"), IsEmpty());
    for (const char* sky : {"visibility 16000 clouds sc 4 1100", "visibility 8000 clouds sc 3 1100"}) {
        writeSky(sky);
        EXPECT_THAT(goldenChanges("a.scn"), ElementsAre("bookmark-noon changed")) << sky;
    }
    writeSky("visibility 16000 clouds stratocumulus 3 1100", "config movelight 350 endconfig");
    EXPECT_THAT(goldenChanges("a.scn"), ElementsAre("bookmark-noon changed"));
}

TEST_F(PictureCommands, AMovingPictureHasEachFrameOfTheVillageExactly) {
    writeHarbour();
    const QString render = "render a.ts --date 2027-06-21 --size 163x91 --time 18:00..02:00 --frames 3 -o ";
    ASSERT_EQ(run(render + "film.WebP --fps 3").status, 0);
    ASSERT_EQ(run(render + "%d.png").status, 0);
    const std::vector<Frame> frames = framesOf("film.WebP");
    ASSERT_EQ(frames.size(), 3);
    for (int number = 0; number < 3; ++number)
        EXPECT_EQ(frames[number].picture, QImage(folder.path(QString::number(number) + ".png"))) << number;
    EXPECT_EQ(frames.back().endMs, 1000);
    EXPECT_EQ(run(render + "%d.png --fps 3").status, 2);

    ASSERT_EQ(run("render a.ts --size 64x36 --frames 2 --fps 4 --weather rain -o film.WebP").status, 0);
    EXPECT_NE(framesOf("film.WebP").at(0).picture, framesOf("film.WebP").at(1).picture);
}

TEST_F(PictureCommands, AWeatherCanBeForcedAndAStillHasNoBlackBars) {
    writeHarbour();
    ASSERT_EQ(run("render a.ts --time 23:00 --weather ash --intensity 0.5 --size 803x485 -o a.png").status, 0);
    const QImage picture(folder.path("a.png"));
    const auto village = nlohmann::json::parse(picture.text("Welkin Moment").toStdString())["village"];
    EXPECT_EQ(village["kind"], "ash");
    EXPECT_EQ(village["intensity"], 0.5);
    for (const QPoint corner : {picture.rect().topLeft(), picture.rect().bottomRight()})
        EXPECT_NE(picture.pixelColor(corner), QColor(Qt::black));
    EXPECT_THAT(run("render a.ts --weather rian -o a.png").err, HasSubstr("ash, clear, fog, rain, snow"));

    QImage backdrop(200, 150, QImage::Format_RGB32);
    backdrop.fill(Qt::green);
    ASSERT_TRUE(backdrop.save(folder.path("field.png")));
    folder.write("a.ts.welkin", R"({"welkin": 1, "village": {"backdrop": "field.png"}})");
    ASSERT_EQ(run("render a.ts -o a.png").status, 0);
    EXPECT_EQ(QImage(folder.path("a.png")).size(), backdrop.size() * 3);

    // No size is without bars for a map that is lower than the game's view.
    ASSERT_TRUE(backdrop.scaled(3000, 200).save(folder.path("field.png")));
    ASSERT_EQ(run("render a.ts -o a.png").status, 0);
    EXPECT_EQ(QImage(folder.path("a.png")).size(), QSize(960, 540));

    ASSERT_TRUE(backdrop.scaled(1333, 777).save(folder.path("field.png")));
    folder.write("a.ts.welkin", R"({"welkin": 1, "village": {"backdrop": "field.png", "smooth": true}})");
    ASSERT_EQ(run("render a.ts -o a.png").status, 0);
    EXPECT_GT(QImage(folder.path("a.png")).pixelColor(0, 300).green(), 100);
}

} // namespace
} // namespace welkin::test
