#include "tests/support/Properties.h"

#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/maszyna/Scenery.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/section/Lexer.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/ReportWeather.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

namespace welkin::test {
namespace {

std::string anyGap() {
    return anyOf({" ", "\n", "\r\n", "\r\n\t", "\n  ", ";", "  // \xB3 haze 1\r\n", " /* seed 1 */ "});
}

std::string anyReport() {
    std::string report = anyOf({"", "EPWA ", "METAR SAWH 011200Z "}) + anyOf({"18010KT", "VRB02KT", "///28KT"});
    for (int count = anyBelow(7); count > 0; --count)
        report += ' ' + anyOf({"9999", "3100NDV", "0800", "-RA", "FG", "BR", "TSRA", "BLSN", "FEW008", "SCT030",
                               "BKN///", "OVC100", "FEW020CB", "NSC", "11/10", "GRN", "FM0200"});
    return report;
}

std::string anyEntry() {
    if (anyBelow(6) == 0) return "metar " + section::inQuotes(anyReport());
    if (anyBelow(3) == 0)
        return "clouds " + anyOf({"cu", "Stratus", "ac", "cirrus"}) + ' ' + anyOf({"few", "3", "OVC", "0"}) +
               anyOf({"", " 900", " 900 1500", " 3000 3400 2"});
    return anyOf({"visibility 8000",
                  "VISIBILITY 1.2e3",
                  "haze 800",
                  "groundfog 40",
                  "groundfog 60 200",
                  "fognoise .5",
                  "noclouds",
                  "precipitation rain",
                  "precipitation 0.2",
                  "precipitation none",
                  "precipitation snow 1",
                  "cloudwind 90",
                  "cloudwind 10 3",
                  "temperature -4",
                  "elevation 120",
                  "seed 7",
                  "rainbow 3",
                  "dewpoint 2",
                  "haze 50000",
                  "metar 18010KT 3000 RA"});
}

std::string anyEntries() {
    std::string text;
    for (int count = anyBelow(6); count > 0; --count) text += anyEntry() + anyGap();
    return text;
}

std::string anyStatement() {
    switch (anyBelow(7)) {
    case 0: return anyOf({"atmo 0 0 0 1000 3000 0 0 0 0.7 endatmo", "atmo 0 0 0 900 900 0 0 0 1.7 endatmo"});
    case 1:
        return anyOf(
            {"time 6:25 endtime", "config movelight 9 endconfig", "FirstInit", "node 1 0 a model 0 weather endmodel"});
    case 2:
        return anyOf({"include section.inc 45 end", "include missing.inc end",
                      "event e updatevalues 0 __simulation.metar haze,90 5 * endevent"});
    case 3:
        return "weather" + anyGap() + anyEntries() + "include entries.inc end" + anyGap() + anyEntries() + "endweather";
    default: return "weather" + anyGap() + anyEntries() + "endweather";
    }
}

std::unique_ptr<Document> anyScenery(const Folder& folder) {
    folder.write("entries.inc", anyEntries());
    folder.write("section.inc", "weather " + anyEntries() + "groundfog (p1) clouds sc 5 2(p1) endweather");
    std::string text = anyOf({"", "\xEF\xBB\xBF", "//$n Za\xBF\xF3\xB3\xE6\r\n"});
    for (int count = anyBelow(5); count > 0; --count) text += anyStatement() + anyGap();
    text += anyOf({"", "FirstInit"});
    RC_LOG() << text << "\n--- entries.inc\n"
             << folder.read("entries.inc") << "\n--- section.inc\n"
             << folder.read("section.inc") << '\n';
    return folder.open(text);
}

float anyIn(Range range) {
    return range.low + (range.high - range.low) * static_cast<float>(anyBelow(200)) / 200;
}

void changeAnyLayer(std::vector<CloudLayer>& layers) {
    const auto genus = static_cast<Genus>(anyBelow(genera.size()));
    if (layers.empty() || (layers.size() < maxCloudLayers && anyBelow(4) == 0))
        return layers.push_back(typicalLayer(genus, anyIn({0.1F, 1})));
    const auto layer = layers.begin() + anyBelow(static_cast<int>(layers.size()));
    switch (anyBelow(6)) {
    case 0: layers.erase(layer); break;
    case 1: layer->genus = genus; break;
    case 2: layer->coverage = anyIn({0.1F, 1}); break;
    case 3: layer->base = anyIn({0, baseRange.clamp(layer->top - thinnestLayer)}); break;
    case 4: layer->top = anyIn(topRange(layer->base)); break;
    default: layer->density = anyIn(densityRange);
    }
}

/// Makes one edit of any kind, and returns the conditions that it asked for.
Conditions editAnyhow(Document& document) {
    Conditions wanted = meant(document);
    const Field field = allFields.at(anyBelow(allFields.size()));
    const int kind = anyBelow(7);
    if (kind == 0) {
        const std::string report = anyReport();
        RC_LOG() << "paste " << report << '\n';
        // This tells only whether the report is written as it was read. `APastedReportGivesWhatItsGroupsSay` checks the
        // reading.
        metar::applyReport(metar::repairReport(report).report, wanted);
        RC_ASSERT(document.editSky([&](EditableSky& target) { return target.setReport(report); }).has_value());
        return wanted;
    }
    if (kind < 4)
        changeAnyLayer(wanted.clouds);
    else if (field == Field::PrecipitationKind)
        wanted.precipitation.kind = static_cast<PrecipitationKind>(anyBelow(4));
    else
        setValue(wanted, field, anyIn(rangeOf(field) == Range() ? Range{-50, 500} : rangeOf(field)));
    RC_LOG() << "want " << entriesOf(wanted) << '\n';
    RC_ASSERT(changeWeather(document, [&](Conditions& conditions) { conditions = wanted; }).has_value());
    return wanted;
}

TEST(SceneryProperties, OpenThenSaveChangesNoByte) {
    checkProperty([] {
        const Folder folder;
        const std::string bytes = textOf(*anyScenery(folder)) + *rc::gen::arbitrary<std::string>();
        RC_ASSERT(folder.open(bytes)->save(FileId::Root).has_value());
        RC_ASSERT(folder.read("route.scn") == bytes);
    });
}

TEST(SceneryProperties, UndoRestoresEveryByteAndRedoEveryEdit) {
    checkProperty([] {
        const Folder folder;
        const auto document = anyScenery(folder);
        const std::string original = textOf(*document);
        const Conditions weather = meant(*document);
        for (int count = 1 + anyBelow(3); count > 0; --count) editAnyhow(*document);
        const std::string edited = textOf(*document);
        const Replacements change = document->takeReplacements();
        document->undo(change);
        RC_ASSERT(textOf(*document) == original);
        RC_ASSERT(meant(*document) == weather);
        RC_ASSERT(document->modifiedFiles().empty());
        document->redo(change);
        RC_ASSERT(textOf(*document) == edited);
    });
}

TEST(SceneryProperties, AnEditGivesItsValueMovesNoOtherAndAddsNoDifferenceBetweenTheReadings) {
    checkProperty([] {
        const Folder folder;
        const auto document = anyScenery(folder);
        for (int count = 1 + anyBelow(3); count > 0; --count) {
            const DocumentContents before = document->contents();
            const Conditions wanted = editAnyhow(*document);
            RC_LOG() << "gave\n" << textOf(*document) << '\n';
            // Read afresh, so that nothing rests on what the edit itself checked.
            const auto reopened = folder.open(textOf(*document), "copy.scn");
            RC_ASSERT(sameConditions(meant(*reopened), wanted));
            for (const Field field : allFields)
                RC_ASSERT(sameValue(meant(*reopened), asGame(*reopened), field) ||
                          !sameValue(before.meant.conditions, before.asGame.conditions, field));
            RC_ASSERT(sameClouds(meant(*reopened), asGame(*reopened)) ||
                      !sameClouds(before.meant.conditions, before.asGame.conditions));
            RC_ASSERT(reopened->contents().start == before.start);
            RC_ASSERT(std::ranges::all_of(document->modifiedFiles(), [](FileId file) { return file == FileId::Root; }));
        }
    });
}

/// The report is made from numbers, and what is expected comes from those, without any reader of reports.
TEST(SceneryProperties, APastedReportGivesWhatItsGroupsSay) {
    checkProperty(
        [] {
            const int direction = 10 + 10 * anyBelow(35);
            const int knots = 3 + anyBelow(50);
            const int metres = 1000 + 100 * anyBelow(80);
            const int hundredsOfFeet = 5 + anyBelow(200);
            const int degrees = anyBelow(50) - 20;
            const bool rains = anyBelow(2) == 0;
            const std::string report =
                QString::asprintf("EPWA 011200Z %03d%02dKT %04d %sBKN%03d %s%02d/M25 Q1013", direction, knots, metres,
                                  rains ? "RA " : "", hundredsOfFeet, degrees < 0 ? "M" : "", std::abs(degrees))
                    .toStdString();
            RC_LOG() << "paste " << report << '\n';
            const Folder folder;
            const auto document = anyScenery(folder);
            RC_ASSERT(document->editSky([&](EditableSky& target) { return target.setReport(report); }).has_value());
            const auto reopened = folder.open(textOf(*document), "copy.scn");
            const Conditions& now = meant(*reopened);
            const auto isAbout = [](float value, double expected) { return std::abs(value - expected) < 0.1; };
            RC_ASSERT(isAbout(now.cloudWind.direction, direction));
            // The game takes the wind at the clouds to be half as strong again as that at the ground.
            RC_ASSERT(isAbout(now.cloudWind.speed, 1.5 * knots * 1852 / 3600));
            RC_ASSERT(isAbout(now.visibility, metres));
            RC_ASSERT(isAbout(now.temperature.value(), degrees));
            RC_ASSERT(now.precipitation.falls() == rains);
            RC_ASSERT(now.clouds.size() == 1U);
            RC_ASSERT(std::abs(now.clouds[0].base - 30.48 * hundredsOfFeet) < 1);
        },
        150);
}

TEST(SceneryProperties, EditsKeepEveryCommentAndUnknownEntry) {
    checkProperty([] {
        const Folder folder;
        const auto document = anyScenery(folder);
        const auto countsIn = [&] {
            const QByteArray& bytes = document->sources()[FileId::Root].bytes;
            return std::vector{bytes.count("// \xB3 haze 1\r\n"), bytes.count("/* seed 1 */"),
                               bytes.count("dewpoint 2")};
        };
        const auto before = countsIn();
        editAnyhow(*document);
        RC_ASSERT(countsIn() == before);
    });
}

TEST(SceneryProperties, RescanningAroundAPatchEqualsReadingAfresh) {
    checkProperty([] {
        const Folder folder;
        const auto document = anyScenery(folder);
        for (int count = 6; count > 0; --count) {
            const int size = static_cast<int>(textOf(*document).size());
            const int begin = anyBelow(size + 1);
            const int end = std::min(size, begin + anyBelow(2) * anyBelow(30));
            const std::string typed = anyBelow(2) == 0
                                          ? anyOf({"", " ", "\"", "/", "*", "/*", "*/", "x", "end", "\n", "\r", "//"})
                                          : ' ' + anyStatement() + ' ';
            document->apply({{{FileId::Root, static_cast<std::size_t>(begin), static_cast<std::size_t>(end)}, typed}});
            RC_LOG() << "--- typed " << typed << " at " << begin << '\n' << textOf(*document) << '\n';
            const std::vector<scenery::Block> blocks = dynamic_cast<scenery::Scenery&>(*document).blocks();
            const Diagnostics diagnostics = document->contents().diagnostics;
            document->setEncoding(FileId::Root, document->sources()[FileId::Root].encoding);
            RC_ASSERT(blocks == dynamic_cast<scenery::Scenery&>(*document).blocks());
            RC_ASSERT(diagnostics == document->contents().diagnostics);
        }
    });
}

TEST(SceneryProperties, RepairsMakeTheGameReadWhatWasMeant) {
    checkProperty([] {
        const std::string text = "weather" + anyGap() + anyEntries() + anyEntries() + "endweather";
        RC_LOG() << text << '\n';
        const auto document = documentOf(text);
        const Conditions wanted = meant(*document);
        for (int round = 0; round < 30; ++round) {
            const Diagnostics& found = document->contents().diagnostics;
            const auto repair = std::ranges::find_if(found, isRepair, &Diagnostic::code);
            if (repair != found.end()) document->apply(repair->fix);
        }
        RC_LOG() << textOf(*document) << '\n';
        RC_ASSERT(sameConditions(asGame(*document), wanted));
    });
}

/// A weather table in TypeScript or JSON, laid out anyhow.
std::string anyTable(bool isScript) {
    const std::string gap =
        isScript ? anyOf({" ", "\n  ", "\r\n\t", " /* mine */ ", " // mine\n"}) : anyOf({" ", "\n  ", "\r\n\t"});
    std::string list;
    for (int count = anyBelow(4); count > 0; --count)
        list += gap + R"({ "kind": "rain", "weight": )" + (isScript ? anyOf({"1", "0x10", "2 * 3", "1_000"}) : "1.50") +
                " }" + (count > 1 || (isScript && anyBelow(2) == 0) ? "," : "");
    const std::string table = R"({ "slotMs": 10, "fadeMs": 1, "places": { "a": [)" + list + gap + "] } }";
    return isScript ? "const t = " + table + ";\n" : R"({ "welkin": 1, "weatherTable": )" + table + " }";
}

TEST(TableProperties, EditsGiveWhatWasAskedKeepCommentsAndUndoToTheByte) {
    checkProperty([] {
        const bool isScript = anyBelow(2) == 0;
        const std::string original = anyTable(isScript);
        const auto document = documentOf(original, isScript ? "a.ts" : "a.welkin");
        const auto tableNow = [&] {
            return ambient::readTable(ambient::objectsOf(document->contents()).at(0).value).value();
        };
        ambient::WeatherTable wanted = tableNow();
        std::vector<ambient::WeatherEntry>& entries = wanted.places[0].entries;
        const TreePath list = ambient::objectsOf(document->contents()).at(0).path() / "places" / "a";
        for (int count = 4; count > 0; --count) {
            RC_LOG() << textOf(*document) << '\n';
            const int index = anyBelow(static_cast<int>(entries.size()) + 1);
            if (index == std::ssize(entries) || anyBelow(3) == 0) {
                const Literal entry{.kind = Literal::Kind::Object,
                                    .children = {{.kind = Literal::Kind::String, .key = "kind", .text = "f'\"g"},
                                                 {.kind = Literal::Kind::Number, .key = "weight", .number = 2}}};
                RC_ASSERT(TreeEdit(*document).insert(list, index, entry).commit().has_value());
                entries.insert(entries.begin() + index, {"f'\"g", 2});
            } else if (anyBelow(3) == 0) {
                const int other = anyBelow(static_cast<int>(entries.size()));
                RC_ASSERT(TreeEdit(*document).exchange(list, index, other).commit().has_value());
                std::swap(entries[index], entries[other]);
            } else if (anyBelow(2) == 0) {
                RC_ASSERT(TreeEdit(*document).remove(list / index).commit().has_value());
                entries.erase(entries.begin() + index);
            } else {
                entries[index].weight = anyBelow(100) / 4.;
                const QString path = QString("weatherTable.places.a.%1.weight").arg(index);
                RC_ASSERT(document->set(path, {QString::number(entries[index].weight)}).has_value());
            }
            RC_ASSERT(tableNow() == wanted);
            RC_ASSERT(document->sources()[FileId::Root].bytes.count("mine") ==
                      QByteArray::fromStdString(original).count("mine"));
        }
        document->undo(document->takeReplacements());
        RC_ASSERT(textOf(*document) == original);
    });
}

TEST(PresetProperties, EditsLeaveASoundFileKeepCommentsAndUndoToTheByte) {
    checkProperty([] {
        const std::string gap = anyOf({" ", "\n  ", "\r\n\t", " --[[ mine ]] ", " -- mine\n"});
        const std::string comma = anyOf({",", ";"});
        const std::string fields =
            "preset = 'x', weight = 1, minSeconds = 1, maxSeconds = 2 * 3, transitionSeconds = 0 }";
        const std::string original = "Open77WeatherConfig = { initialWeather = 'A'" + comma + gap + "presets = {" +
                                     gap + "{ name = 'a', " + fields + comma + gap + "{ name = \"b\", " + fields +
                                     anyOf({"", ","}) + gap + "}" +
                                     anyOf({"", ", aliases = {}", ", aliases = { c = 'a' }"}) + gap + "}";
        const auto document = documentOf(original, "config.lua");
        for (int step = 0; step < 5; ++step) {
            std::vector<authority::Preset> wanted = presets::configOf(document->contents()).presets;
            const int index = anyBelow(static_cast<int>(wanted.size()));
            const std::string name = anyOf({"n'", "n\"", "n\\", "]]"}) + std::to_string(step);
            const int what = anyBelow(wanted.size() > 1 ? 4 : 3);
            const Outcome done = what == 0 ? presets::renamePreset(*document, index, wanted[index].name = name)
                                 : what == 1
                                     ? presets::addPreset(*document, wanted.emplace_back(authority::Preset{name, "y"}))
                                 : what == 2 ? presets::setAliases(*document, index, {name})
                                             : presets::removePreset(*document, index);
            if (what == 3) wanted.erase(wanted.begin() + index);
            RC_LOG() << textOf(*document) << '\n';
            RC_ASSERT(done.has_value());
            const auto reopened = documentOf(textOf(*document), "config.lua");
            std::vector<Code> codes = codesOf(*reopened);
            std::erase(codes, PresetCode::EngineNameShared);
            std::erase(codes, PresetCode::UnknownEngineName);
            RC_ASSERT(codes == std::vector<Code>{PresetCode::MissingSettings});
            RC_ASSERT(presets::configOf(reopened->contents()).presets == wanted);
            RC_ASSERT(reopened->sources()[FileId::Root].bytes.count("mine") ==
                      QByteArray::fromStdString(original).count("mine"));
        }
        document->undo(document->takeReplacements());
        RC_ASSERT(textOf(*document) == original);
    });
}

} // namespace
} // namespace welkin::test
