#include "tests/app/CommandLine.h"

#include "tests/support/Patterns.h"

#include <QImage>

namespace welkin::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(CommandLine, DrawsOverNoFileThatItUsesAndNeverAnotherPictureThanAskedFor) {
    QImage map(320, 180, QImage::Format_RGB32);
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < map.width(); ++x) map.setPixel(x, y, (x + y) % 2 ? 0xff40a040 : 0xffa04040);
    map.setText("Author", "a secret");
    ASSERT_TRUE(map.save(folder.path("map001.png")));
    const std::string backdrop = folder.read("map001.png");
    folder.write("a.welkin", R"({"welkin": 1, "village": {"backdrop": "map001.png"}})");
    const QString village = "a.welkin --view pixel --date 2027-06-21 --size 160x90 ";
    ASSERT_EQ(run("render " + village + "-o bug.png").status, 0);
    for (const QString& harmful : {"render " + village + "-o ./map001.png", "sheet " + village + "-o map001.png",
                                   "render " + village + "--time 10:00..12:00 --frames 2 -o map%03d.png",
                                   QString("render bug.png -o map001.png")})
        EXPECT_THAT(run(harmful).err, HasSubstr("[would-overwrite-input]")) << harmful.toStdString();
    EXPECT_EQ(folder.read("map001.png"), backdrop);

    ASSERT_TRUE(QFile::remove(folder.path("map001.png")));
    ASSERT_EQ(run("render bug.png -o again.png").status, 0);
    EXPECT_EQ(QImage(folder.path("again.png")), QImage(folder.path("bug.png")));
    const auto moment = nlohmann::json::parse(QImage(folder.path("bug.png")).text("Welkin Moment").toStdString());
    EXPECT_FALSE(QByteArray::fromBase64(moment["village"]["backdropPng"].dump().c_str()).contains("secret"));
    EXPECT_THAT(run("check a.welkin").out, HasSubstr("[missing-picture]"));
    EXPECT_EQ(run("render " + village + "-o other.png").status, 1);
    EXPECT_FALSE(QFile::exists(folder.path("other.png")));
}

TEST_F(CommandLine, LooksForIncludesInTheGamesFolderAndNamesWhatItRepairs) {
    folder.write("mine/a.scn", "include tree.inc end include sky.inc end weather metar \"11/10 GRN\" endweather");
    folder.write("game/tree.inc", "");
    folder.write("game/sky.inc", "time 7:15 endtime");
    EXPECT_EQ(run("resolve mine/a.scn").status, 0);
    EXPECT_THAT(run("resolve mine/a.scn --scenery game --json").out, HasSubstr("7:15"));
    const Answer fixed = run("check mine --fix --scenery game");
    EXPECT_EQ(fixed.status, 0);
    EXPECT_THAT(fixed.out, StartsWith("mine/a.scn:1:1: note: "));
    EXPECT_EQ(run("check mine").status, 1);
}

TEST_F(CommandLine, ResolvesTheWeatherOfAnHourThroughMidnightToo) {
    folder.write("a.scn", "time 23:00 endtime weather visibility 9000 endweather\n"
                          "event a updatevalues -600 __simulation.metar visibility,800 60 * endevent\n"
                          "event b updatevalues -7200 __simulation.metar visibility,200 60 * endevent");
    const auto visibilityAt = [&](const QString& hour) {
        return run("resolve a.scn --json --time " + hour).json()["visibility"].get<double>();
    };
    EXPECT_EQ(visibilityAt("23:05"), 9000);
    EXPECT_THAT(visibilityAt("23:10:30"), testing::AllOf(testing::Gt(800), testing::Lt(9000)));
    EXPECT_EQ(visibilityAt("00:30"), 800);
    EXPECT_EQ(visibilityAt("01:30"), 200);
    EXPECT_EQ(run("resolve a.scn --time noon").status, 2);
}

TEST_F(CommandLine, ExplainsItselfAndTellsWrongUsageApart) {
    EXPECT_THAT(run("--version").out, StartsWith("welkin 0."));
    EXPECT_THAT(run("--help").out, HasSubstr("resolve"));
    EXPECT_THAT(run("render --help").out, HasSubstr("--hold-clouds"));
    for (const char* wrong :
         {"", "paint", "resolve", "resolve a.scn --nope", "render a.scn -o a.png --size big", "render a.scn -o a.nope",
          "render a.scn -o a.png --frames 2", "render a.scn -o a.png --time 25:00", "render a.scn -o a.png --look 5"})
        EXPECT_EQ(run(wrong).status, 2) << wrong;
    EXPECT_EQ(run("resolve gone.scn").status, 1);
    for (const auto& [wrong, complaint] :
         {std::pair("", "Name a command.\n"),
          {"resolve", "FILE is required.\n"},
          {"resolve a.scn --nope", "This was not expected: --nope\n"},
          {"resolve a.scn --cell", "--cell needs a value.\n"},
          {"forecast a.ts --place a --from 0", "--from needs --to.\n"},
          {"render a.scn -o a.png --preset a --place b", "--place cannot be used with --preset.\n"},
          {"render a.scn -o a.png --view top", "--view takes one of these: sky,pixel.\n"},
          {"render a.scn -o a.png --frames many", "--frames does not take 'many'.\n"}})
        EXPECT_THAT(run(wrong).err, StartsWith(complaint));
}

TEST_F(CommandLine, AnUnknownNameIsAnsweredWithTheKnownOnes) {
    folder.write("a.scn", "weather clouds cumulus 3 900 endweather");
    folder.write("config.lua", "Open77WeatherConfig = {}");
    folder.write("a.ts", "import { DayClock } from '1681-engine';\n"
                         "export const day = new DayClock({ periodMs: 1000, keys: [{ at: 0, color: 0, alpha: 0 }] });");
    for (const auto& [wrong, known] : {std::pair("reslove", "resolve, metar"),
                                       {"set a.scn visibilty 3", "visibility, "},
                                       {"set a.scn overcats 1", "overcast, "},
                                       {"set a.scn clouds.0.bse 3", "genus, cover, base"},
                                       {"set a.scn clouds cumulos 3 900", "cumulus, "},
                                       {"set config.lua timeScal 3", "timeScale, "},
                                       {"set config.lua presets.rain.wieght 3", "weight, "},
                                       {"set config.lua site.lat 3", "latitude, "},
                                       {"set a.ts night.periodMs 3", "Known here: day."},
                                       {"set a.ts day.period 3", "Known here: periodMs, keys."},
                                       {"set a.ts day.keys.4.at 0", "Known here: 0..0."},
                                       {"day a.ts --object night", "Known here: day."}})
        EXPECT_THAT(run(wrong).err, testing::HasSubstr(known)) << wrong;
}

TEST_F(CommandLine, ResolvesAsMeantAsGameAndAfterACell) {
    folder.write("a b.scn", "time 6:25 endtime\nweather visibility 700 metar 8000 endweather");
    const Answer meant = run("resolve \"a b.scn\" --json");
    EXPECT_EQ(meant.status, 0);
    EXPECT_EQ(meant.json()["visibility"], 700);
    EXPECT_EQ(meant.json()["time"], "06:25");
    EXPECT_THAT(meant.err,
                testing::AllOf(StartsWith("a b.scn:2:24: warning: "), testing::EndsWith("[report-after-entries]\n")));
    EXPECT_EQ(run("resolve \"a b.scn\" --json --as-game").json()["visibility"], 8000);
    EXPECT_EQ(run("resolve \"a b.scn\" --json --cell haze_90").json()["haze"], 90);
    EXPECT_EQ(run("resolve \"a b.scn\" --cell hello").status, 1);
    EXPECT_THAT(run("resolve \"a b.scn\"").out, StartsWith("weather\n  visibility 700\n"));
}

TEST_F(CommandLine, BadInputFailsButTheRestIsStillAnswered) {
    folder.write("a.scn", "include gone.inc end\nweather haze 90 endweather");
    const Answer answer = run("resolve a.scn --json");
    EXPECT_EQ(answer.status, 1);
    EXPECT_THAT(answer.err, StartsWith("a.scn:1:9: error: "));
    EXPECT_EQ(answer.json()["haze"], 90);
}

TEST_F(CommandLine, AFilesControlCharactersNeverReachTheTerminal) {
    folder.write("a.ts", "const t = { slotMs: 1, fadeMs: 0, places: { a: [{ kind: '\\x1b[2J', weight: 0 }] } };");
    EXPECT_THAT(run("check a.ts").out, testing::AllOf(HasSubstr("[2J"), testing::Not(HasSubstr("\x1b"))));
}

TEST_F(CommandLine, ReadsReportsFromArgumentsOrLines) {
    EXPECT_EQ(run("metar --json \"11/10 GRN\"").json()["precipitation"]["kind"], "none");
    EXPECT_EQ(run("metar --json --as-game \"11/10 GRN\"").json()["precipitation"]["kind"], "snow");
    EXPECT_EQ(run("metar --json \"-RA OVC010\"").json()["precipitation"]["kind"], "rain");
    EXPECT_THAT(run("metar 3000 FG").out, HasSubstr("Fog"));
    const Answer lines = run("metar --json", "\xEF\xBB\xBF"
                                             "1000\r\n\r\nhello\r2000");
    EXPECT_EQ(lines.status, 1);
    EXPECT_THAT(lines.out, HasPattern(R"(^\{"visibility":1000,.*\{"visibility":10000,.*\{"visibility":2000,)"));
    EXPECT_THAT(lines.err, StartsWith("<stdin>:3:1: "));
}

TEST_F(CommandLine, SetsAValueInPlaceOrLeavesTheFileAlone) {
    folder.write("a.scn", "weather temperature 3 // \xB3\r\nendweather");
    EXPECT_EQ(run("set a.scn temperature -.5").status, 0);
    EXPECT_EQ(run("set a.scn temperature -4.5").status, 0);
    const Answer refused = run("set a.scn visibility 2");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("from 10 to 200000"));
    EXPECT_EQ(folder.read("a.scn"), "weather temperature -4.5 // \xB3\r\nendweather");
}

TEST_F(CommandLine, AFullDiskLeavesTheOldFileWhole) {
    const std::string original = "weather seed 1 endweather" + std::string(3000, ' ');
    folder.write("a.scn", original);
    const Answer answer =
        runProgram("sh", {"-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" set a.scn seed 2", WELKIN_PROGRAM});
    EXPECT_EQ(answer.status, 1);
    EXPECT_THAT(answer.err, HasSubstr("[cannot-save]"));
    EXPECT_EQ(folder.read("a.scn"), original);
    EXPECT_EQ(QDir(folder.path({})).entryList(QDir::Files | QDir::Hidden), QStringList{"a.scn"});
}

TEST_F(CommandLine, NumbersKeepTheirPointUnderAPolishOrGermanLocale) {
    environment.remove("WELKIN_LANGUAGE");
    environment.insert("LOCPATH", folder.path({}));
    for (const QString locale : {"pl_PL", "de_DE"}) {
        ASSERT_EQ(runProgram("localedef", {"-i", locale, "-f", "UTF-8", folder.path(locale + ".UTF-8")}).status, 0);
        environment.insert("LC_ALL", locale + ".UTF-8");
        ASSERT_EQ(runProgram("locale", {"decimal_point"}).out, ",\n");
        folder.write("a.scn", "weather fognoise 0.6 endweather");
        EXPECT_EQ(run("resolve a.scn --json").json()["fogNoise"], 0.6);
        EXPECT_EQ(run("set a.scn fognoise 0.25").status, 0);
        EXPECT_EQ(folder.read("a.scn"), "weather fognoise 0.25 endweather");
        EXPECT_EQ(run("render a.scn -o a.png --size 32x18 --quality draft --look 10.5,20").status, 0);
    }
}

constexpr std::string_view ambientScript = R"(const clock = new DayClock({ periodMs: 1000, offsetMs: Date.now(),
  keys: [{ at: 0, color: 0x000000, alpha: 0.5 }, { at: 0.5, color: 0xffffff, alpha: 0 }, { at: 1, color: 0, alpha: 0.5 }] });
const TABLE = { slotMs: 12 * 60_000, fadeMs: 0, places: { fen: [{ kind: 'rain', weight: 4 }], dune: [{ kind: 'clear', weight: 4 }, { kind: 'ash', weight: 3 }] } };
)";

TEST_F(CommandLine, AnswersForAClockOnceItsUnfixedValueIsAssumed) {
    folder.write("a.ts", ambientScript);
    const Answer unsure = run("day a.ts --at 250");
    EXPECT_EQ(unsure.status, 1);
    EXPECT_THAT(unsure.err, HasSubstr("a.ts:1:56: error: The answer depends on 'offsetMs'"));
    EXPECT_EQ(run("day --assume offsetMs=0 --at=-750 a.ts --json").out,
              R"({"phase":0.25,"id":"","color":8421504,"alpha":0.25,"night":0.5,"ms":-750})"
              "\n");
}

TEST_F(CommandLine, TakesAGamesFolderInPlaceOfAFile) {
    folder.write("game/src/a.ts", ambientScript);
    EXPECT_EQ(run("day game --assume offsetMs=0 --at 250 --json").json()["phase"], 0.25);
    ASSERT_EQ(run("set game TABLE.places.fen.0.kind fog").status, 0);
    EXPECT_EQ(run("forecast game/ --place fen --at 0 --json").json()["kind"], "fog");
    const Answer drawn = run("render game --view pixel --size 96x54 --at 0 -o a.png");
    EXPECT_EQ(drawn.status, 0);
    EXPECT_THAT(drawn.err, HasSubstr("[offset-taken-as-zero]"));
}

TEST_F(CommandLine, ForecastsAPlaceAndNamesTheListThatDecides) {
    folder.write("a.ts", ambientScript);
    EXPECT_EQ(run("forecast a.ts --place fen --at 2027-01-01T01:00+01:00 --json").out,
              R"({"kind":"rain","intensity":1,"ms":1798761600000})"
              "\n");
    const Answer hour = run("forecast a.ts --place dune --from 0 --to 3600000");
    EXPECT_EQ(std::ranges::count(hour.out, '\n'), 5);
    EXPECT_THAT(hour.err, HasSubstr("own list decides: clear 57%, ash 43%"));
    EXPECT_THAT(run("forecast a.ts --place moon").err, HasSubstr("fen, dune"));
}

TEST_F(CommandLine, ConvertsWithoutOverwritingAndSaysWhatStaysBehind) {
    folder.write("a.ts", ambientScript);
    EXPECT_THAT(run("convert a.ts a.welkin").err, HasSubstr("left behind: clock.offsetMs"));
    EXPECT_EQ(run("set a.welkin weatherTable.fadeMs 5000").status, 0);
    EXPECT_EQ(run("convert a.welkin a.ts").status, 1);
    EXPECT_EQ(run("convert a.ts a.ts --force").status, 1);
    EXPECT_EQ(folder.read("a.ts"), ambientScript);
    EXPECT_EQ(run("convert a.welkin a.ts --force").status, 0);
    EXPECT_THAT(folder.read("a.ts"), HasSubstr("type WeatherTableKind = 'ash' | 'rain';"));
    EXPECT_THAT(folder.read("a.ts"),
                HasSubstr("weatherTable: WeatherTable<WeatherTableKind> = {\n  slotMs: 720_000,\n  fadeMs: 5000,"));
}

TEST_F(CommandLine, EachViewShowsEachSource) {
    folder.write("a.ts", ambientScript);
    folder.write("clear.scn", "weather endweather");
    folder.write("foggy.scn", "weather visibility 200 endweather");
    const auto drawn = [&](const QString& arguments) {
        const Answer answer = run("render --size 320x180 --quality draft --date 2027-06-01 -o a.png " + arguments);
        EXPECT_EQ(answer.status, 0) << answer.err;
        return QImage(folder.path("a.png"))
            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .pixelColor(0, 0);
    };
    const QString script = "a.ts --assume offsetMs=0 --place fen ";
    EXPECT_GT(drawn(script + "--view pixel --time 12:00").value(),
              drawn(script + "--view pixel --time 00:00").value() + 30);
    EXPECT_LT(drawn(script + "--view sky --time 12:00").saturation(),
              drawn("clear.scn --time 12:00").saturation() - 20);
    const QColor clearNoon = drawn("clear.scn --view pixel --time 12:00");
    EXPECT_GT(clearNoon.value(), drawn("clear.scn --view pixel --time 00:00").value() + 30);
    EXPECT_GT(clearNoon.saturation(), drawn("foggy.scn --view pixel --time 12:00").saturation() + 10);
}

TEST_F(CommandLine, ChecksAndRepairsOnlyInsideTheFoldersThatItIsGiven) {
    folder.write("a.scn", "weather visibility 700 metar 3100NDV_RA endweather");
    folder.write("in/b.scn", "include ../a.scn end");
    EXPECT_EQ(run("check in/b.scn --fix").status, 1);
    const Answer found = run("check a.scn");
    EXPECT_EQ(found.status, 1);
    EXPECT_THAT(found.out, HasSubstr("a.scn:1:30: warning: "));
    EXPECT_EQ(run("check gone.ts --json").json()["code"], "cannot-read");
    EXPECT_EQ(run("check . --fix").status, 0);
    EXPECT_EQ(folder.read("a.scn"), "weather metar \"3100_RA\" visibility 700 endweather");
}

TEST_F(CommandLine, FindsAWeatherOrSaysThatItNeverComes) {
    folder.write("a.ts", ambientScript);
    const QString find = "find a.ts --assume offsetMs=0 --at 0 --place dune ";
    const nlohmann::json ash = run(find + "ash --json").json();
    EXPECT_NEAR(ash["share"].get<double>(), 3. / 7, 0.02);
    const auto kindAt = [&](const nlohmann::json& time) {
        return run("forecast a.ts --place dune --json --at=" + QString::fromStdString(time.dump())).json()["kind"];
    };
    EXPECT_EQ(kindAt(ash["next"]["ms"]), "ash");
    EXPECT_EQ(kindAt(ash["next"]["untilMs"]), "clear");
    EXPECT_EQ(kindAt(ash["previous"]["ms"]), "ash");
    EXPECT_THAT(run(find + "ash --hours 22:00..04:00").out, HasSubstr("(22:00:"));
    EXPECT_THAT(run(find + "--kind snow").out, HasSubstr("never happen: there is no 'snow' here, only clear, ash"));
    EXPECT_EQ(run(find + "ash --phase night").status, 1);
    for (const char* wrong : {"", "ash --above=-1", "ash --hours 22"}) EXPECT_EQ(run(find + wrong).status, 2) << wrong;
}

TEST_F(CommandLine, APictureIsDrawnAgainWithoutItsProject) {
    for (const QString view : {"--view pixel", "--from valley --look 10,20 --quality draft"}) {
        folder.write("secret.ts", ambientScript);
        ASSERT_EQ(run("render secret.ts --assume offsetMs=0 --at 123456789 --size 96x54 -o a.png " + view).status, 0);
        ASSERT_TRUE(QFile::remove(folder.path("secret.ts")));
        const Answer again = run("render a.png -o b.png");
        ASSERT_EQ(again.status, 0) << again.err;
        EXPECT_EQ(folder.read("b.png"), folder.read("a.png"));

        const QString line = QImage(folder.path("a.png")).text("Welkin Moment").trimmed();
        // It names the place that it shows, and no other.
        EXPECT_TRUE(line.contains("fen"));
        EXPECT_FALSE(line.contains("secret") || line.contains("dune"));
        ASSERT_EQ(runProgram(WELKIN_PROGRAM, {"render", line, "-o", "c.png"}).status, 0);
        EXPECT_EQ(folder.read("c.png"), folder.read("a.png"));
    }
    EXPECT_EQ(run("render a.png -o a.png").status, 1);
    EXPECT_EQ(run("render a.png -o b.png --time 12:00").status, 2);
    ASSERT_EQ(run("render a.png -o plain.jpg --size 48x27").status, 0);
    ASSERT_TRUE(QImage(folder.path("plain.jpg")).save(folder.path("plain.png")));
    folder.write("cut.png", folder.read("a.png").substr(0, 150));
    for (const QString name : {"plain.jpg", "plain.png", "cut.png"})
        EXPECT_THAT(run("render -o b.png " + name).err, HasSubstr("[no-moment-in-picture]"));
}

TEST_F(CommandLine, AVillageCarriesItsEffectsAndSmallArtAndNamesALargeBackdrop) {
    QImage art(60, 40, QImage::Format_ARGB32);
    art.fill(Qt::darkGreen);
    ASSERT_TRUE(QDir(folder.path({})).mkdir("art") && art.save(folder.path("art/ground.png")));
    art.fill(Qt::magenta);
    ASSERT_TRUE(art.scaled(3, 3).save(folder.path("art/petal.png")) &&
                art.scaled(9, 14).save(folder.path("art/tree.png")));
    folder.write("a.welkin", R"({"welkin": 1,
      "weatherTable": {"slotMs": 1000, "fadeMs": 0, "places": {"orchard": [{"kind": "petals", "weight": 1}]}},
      "weatherLayer": {"looks": {"petals": {"motion": "flake", "max": 300, "keys": ["petal"]},
                                 "unreleased": {"motion": "fall", "max": 9, "keys": ["secret"]}}},
      "nightShade": {"tint": "#402060"}, "textures": {"petal": "art/petal.png", "secret": "art/tree.png"},
      "village": {"backdrop": "art/ground.png", "sprite": "art/tree.png", "lamps": [{"x": 9, "y": 9, "glowSize": 30}]}})");
    const Answer first = run("render a.welkin --view pixel --place orchard --at 0 --size 120x80 -o a.png");
    ASSERT_EQ(first.err, "");
    const std::string line = QImage(folder.path("a.png")).text("Welkin Moment").toStdString();
    for (const char* kept : {"art/", "unreleased", "secret"}) EXPECT_THAT(line, testing::Not(HasSubstr(kept)));

    auto asIfLarge = nlohmann::ordered_json::parse(line);
    ASSERT_EQ(asIfLarge["village"].erase("backdropPng"), 1);
    const QStringList fromLine{"render", QString::fromStdString(asIfLarge.dump()), "-o", "b.png"};
    const Answer incomplete = runProgram(WELKIN_PROGRAM, fromLine);
    EXPECT_EQ(incomplete.status, 1);
    EXPECT_THAT(incomplete.err, HasSubstr("picture ground.png, so"));
    ASSERT_TRUE(QFile::copy(folder.path("art/ground.png"), folder.path("ground.png")));
    EXPECT_EQ(runProgram(WELKIN_PROGRAM, fromLine).err, "");
    EXPECT_EQ(QImage(folder.path("b.png")), QImage(folder.path("a.png")));
    EXPECT_EQ(run("render a.png -o b.png").err, "");
    EXPECT_EQ(folder.read("b.png"), folder.read("a.png"));
    const QString elsewhere = QString::fromStdString(line).replace("ground.png", "art/ground.png");
    EXPECT_THAT(runProgram(WELKIN_PROGRAM, {"render", elsewhere, "-o", "b.png"}).err, HasSubstr("[bad-moment]"));
}

TEST_F(CommandLine, APresetIsResolvedAndFoundByAnyOfItsNames) {
    folder.write("config.lua", formatOf(QStringLiteral("config.lua"))->blank.toStdString());
    const nlohmann::json rain = run("resolve config.lua --json --preset rain").json();
    EXPECT_EQ(rain["precipitation"]["kind"], "rain");
    EXPECT_EQ(run("resolve config.lua --json --preset 24H_weather_rain").json(), rain);
    EXPECT_THAT(run("resolve config.lua --preset hail").err, HasSubstr("[no-such-preset]"));
    EXPECT_GT(run("find config.lua clear --json").json()["share"], 0.2);
    ASSERT_EQ(run("render config.lua --preset rain --view pixel --size 64x36 -o a.png").status, 0);
    EXPECT_TRUE(QImage(folder.path("a.png")).text("Welkin Moment").contains(R"("kind":"rain")"));
}

TEST_F(CommandLine, ASheetHasARowForEachPlaceAndItsTilesCanBeDrawnAgain) {
    folder.write("a.ts", ambientScript);
    folder.write("a.scn", "weather endweather");
    const QString sheet = "sheet --view pixel --size 100x60 --date 2027-06-01 --hours 0,12:30 -o sheet.png ";
    ASSERT_EQ(run(sheet + "a.scn").status, 0);
    EXPECT_EQ(QImage(folder.path("sheet.png")).text("Welkin Moment").count("welkinMoment"), 2);
    ASSERT_EQ(run(sheet + "a.ts --assume offsetMs=0").status, 0);
    const QImage whole(folder.path("sheet.png"));
    EXPECT_EQ(whole.text("Welkin Moment").count("welkinMoment"), 4);

    EXPECT_EQ(run("render sheet.png -o tile.png").status, 2);
    ASSERT_EQ(run("render sheet.png -o tile.png --tile 4").status, 0);
    EXPECT_EQ(whole.copy(whole.width() - 116, whole.height() - 100, 100, 60), QImage(folder.path("tile.png")));
    EXPECT_EQ(run(sheet + "a.ts --assume offsetMs=0 --place moon").status, 1);
    EXPECT_EQ(run(sheet + "a.scn --preset rain").status, 1);
}

TEST_F(CommandLine, RendersARangeOfHoursThroughMidnightWithoutADisplay) {
    folder.write("a.welkin", R"({"welkin": 1, "site": {"latitude": 0, "longitude": 90}, "sky": "clouds cu 3"})");
    const QString common = "render a.welkin --size 64x36 --quality draft -o ";
    const Answer answer = run(common + "f%03d.ppm --date 2027-03-08 --time 12:00..00:00 --frames 2");
    ASSERT_EQ(answer.status, 0) << answer.err;
    EXPECT_EQ(answer.err, "");
    const QImage noon(folder.path("f000.ppm"));
    const QImage midnight(folder.path("f001.ppm"));
    ASSERT_EQ(noon.size(), QSize(64, 36));
    EXPECT_GT(qGray(noon.pixel(20, 5)), 2 * qGray(midnight.pixel(20, 5)));

    ASSERT_EQ(run(common + "same.png --at 2027-03-08T18:00").status, 0);
    EXPECT_EQ(QImage(folder.path("same.png")).convertToFormat(midnight.format()), midnight);
    EXPECT_THAT(run(common + "today.jpg").err, HasSubstr("today"));
}

} // namespace
} // namespace welkin::test
