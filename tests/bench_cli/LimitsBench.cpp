#include "tests/bench_cli/CappedRun.h"
#include "tests/support/BenchmarkCases.h"
#include "tests/support/LargeInputs.h"

#include <QImage>

namespace welkin::test {
namespace {

/// Input past one of the limits in docs/files.md.
struct Absurdity {
    const char* name;
    const char* arguments;
    const char* refusal; ///< What the answer must hold.
    std::function<void(const Folder&)> write = [](const Folder& /*folder*/) {};
};

double refuseInTime(benchmark::State& state, const Absurdity& input) {
    const Folder folder;
    input.write(folder);
    const CappedRun run = runCapped(folder, input.arguments);
    state.counters["peak_MB"] = run.peakMegabytes;
    if (run.status > 2 || !run.said.contains(input.refusal))
        state.SkipWithError(
            ("not refused clearly: status " + QByteArray::number(run.status) + ", " + run.said.left(300)).constData());
    else if (run.milliseconds > 5000)
        state.SkipWithError(("refused only after " + QByteArray::number(run.milliseconds) + " ms").constData());
    return run.milliseconds;
}

/// A file of `unit` over and over, by default nearly as large as a file may be.
auto flood(const char* name, const char* start, const char* unit, const char* end = "", int megabytes = 250) {
    return [=](const Folder& folder) {
        const QByteArray units = QByteArray(unit).repeated((qsizetype{megabytes} << 20) / qstrlen(unit));
        folder.write(name, viewOf(start + units + end));
    };
}

/// Each line names the one before it as `@`, and itself as `#`.
std::string chain(int count, const char* line) {
    std::string text;
    for (int number = 1; number <= count; ++number)
        text += viewOf(
            QByteArray(line).replace('#', QByteArray::number(number)).replace('@', QByteArray::number(number - 1)));
    return text;
}

auto chained(const char* name, const char* first, const char* line, int count = 60) {
    return [=](const Folder& folder) { folder.write(name, first + chain(count, line)); };
}

/// Files that each include the next so many times.
auto includeTree(int depth, int branches, int leafMegabytes = 0) {
    return [=](const Folder& folder) {
        for (int level = 0; level < depth; ++level)
            folder.write(level == 0 ? "a.scn" : QStringLiteral("%1.inc").arg(level),
                         viewOf(("include " + QByteArray::number(level + 1) + ".inc end\n").repeated(branches)));
        folder.write(QStringLiteral("%1.inc").arg(depth),
                     viewOf(QByteArray("1.5 2.5\n").repeated(leafMegabytes << 17)));
    };
}

auto picture(const char* member, int side) {
    return [=](const Folder& folder) {
        QImage image(side, side, QImage::Format_Mono);
        image.setColorTable({0, 1});
        image.fill(0);
        image.save(folder.path("big.png"));
        folder.write("a.welkin", std::string(R"({"welkin": 1, )") + member + '}');
    };
}

auto sparse(const char* name) {
    return [=](const Folder& folder) { QFile::resize(folder.write(name, ""), qint64{8} << 30); };
}

void smallScenery(const Folder& folder) {
    folder.write("a.scn", large::section);
}

constexpr auto drawVillage = "render a.welkin --view pixel --date 2027-06-21 -o a.png";

const bool limitsRegistered = registerCases<Absurdity>(
    "Limits", refuseInTime,
    {{"Size/Scenery", "check a.scn", "[file-too-large]", sparse("a.scn")},
     {"Size/Picture", "render a.png -o b.png", "[file-too-large]", sparse("a.png")},
     {"Size/Include", "check a.scn", "[missing-include]",
      [](const Folder& folder) {
          folder.write("a.scn", "include a.inc end");
          sparse("a.inc")(folder);
      }},
     {"Nesting/Json", "check a.welkin", "[nested-too-deep]", flood("a.welkin", "", "[")},
     {"Nesting/TypeScript", "check a.ts", "[nested-too-deep]", flood("a.ts", "const a = ", "(")},
     {"Nesting/Lua", "check a.lua", "[nested-too-deep]", flood("a.lua", "a = ", "{")},
     {"Includes/Depth", "check a.scn", "[includes-too-deep]", includeTree(1000, 1)},
     {"Includes/Count", "check a.scn", "[too-many-includes]", includeTree(12, 10)},
     {"Includes/Megabytes", "check a.scn", "[too-many-includes]", includeTree(2, 100, 10)},
     {"Expansion/TypeScript", "check a.ts", "[too-many-values]",
      chained("a.ts", "const c0 = [1, 1];\n", "const c# = [c@, c@];\n", 5000)},
     {"Expansion/LuaTables", "check a.lua", "[too-many-values]", chained("a.lua", "c0 = { 1 }\n", "c# = { c@, c@ }\n")},
     {"Expansion/LuaText", "check a.lua", "[too-many-values]", chained("a.lua", "c0 = 'x'\n", "c# = c@ .. c@\n")},
     {"Flood/Json", "check a.welkin", "[too-many-values]", flood("a.welkin", R"({"welkin": 1, "a": [)", "1,", "1]}")},
     {"Flood/TypeScript", "check a.ts", "[too-many-values]", flood("a.ts", "const a = [", "1,", "];")},
     {"Flood/Lua", "check a.lua", "[too-many-values]", flood("a.lua", "a = {", "1,", "}")},
     {"Flood/Entries", "check a.scn", "[too-many-values]", flood("a.scn", "weather ", "seed 1 ", "endweather")},
     {"Flood/Sections", "check a.scn", "[too-many-values]", flood("a.scn", "", "weather endweather ")},
     {"Flood/Events", "check a.scn", "[too-many-values]",
      flood("a.scn", "", "event e updatevalues 0 __simulation.metar haze,1 * * endevent ")},
     {"Flood/Findings", "check a.scn", "[too-many-values]", flood("a.scn", "", "endweather ")},
     {"Flood/Parameters", "check a.scn", "[too-many-values]", flood("a.scn", "include a.inc ", "1 ", "end")},
     {"Flood/MissingIncludes", "check a.scn", "[too-many-values]", flood("a.scn", "", "include a end ")},
     {"Flood/Report", "check a.scn", "[too-many-values]", flood("a.scn", "weather metar \"", "RA ", "\" endweather")},
     {"Flood/SkyString", "check a.welkin", "[too-many-values]",
      flood("a.welkin", R"({"welkin": 1, "sky": ")", "seed 1 ", "\"}")},
     {"Picture/Backdrop", drawVillage, "[picture-too-large]", picture(R"("village": {"backdrop": "big.png"})", 30'000)},
     {"Picture/Texture", drawVillage, "[picture-too-large]", picture(R"("textures": {"wx_rain_0": "big.png"})", 513)},
     {"Picture/Output", "render a.scn --size 100000x100000 -o a.png", "from 1 to 16384", smallScenery},
     {"Picture/Sheet", "sheet a.scn --size 4096x4096 -o a.png", "too large", smallScenery},
     {"Frames", "render a.scn --frames 100001 -o %03d.png", "1 to 100000", smallScenery},
     {"Slots", "forecast places.ts --place p1 --from 0 --to 1e15", "a million slots",
      [](const Folder& folder) { large::places(folder, 2); }}});

} // namespace
} // namespace welkin::test
