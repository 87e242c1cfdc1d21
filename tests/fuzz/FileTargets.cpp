#include "model/document/Repairing.h"
#include "model/document/TreeEdit.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/maszyna/realday/RealDayWriting.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/project/Conversion.h"
#include "model/tree/LiteralPath.h"
#include "model/viewing/moment/Shot.h"
#include "model/viewing/timeline/AmbientWorld.h"
#include "model/weather/Field.h"
#include "model/weather/metar/ReportExplanation.h"
#include "model/weather/metar/ReportRepair.h"
#include "netsync/resources/host/Manifest.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Documents.h"

#include <random>

namespace welkin::fuzz {
namespace {

using test::documentOf;
using test::textOf;

/// The input decides the edit too, so that a finding repeats.
std::minstd_rand randomFor(std::string_view bytes) {
    return std::minstd_rand(std::hash<std::string_view>()(bytes));
}

void requireSoundFindings(const Document& document) {
    for (const Diagnostic& each : document.contents().diagnostics) {
        require(each.span.begin <= each.span.end && each.span.end <= document.sources().bytes(each.span.file).size(),
                "a finding lies in its file");
        require(!messageOf(each).isEmpty(), "a finding has words");
    }
}

void requireUndone(Document& document, std::string_view bytes) {
    document.undo(document.takeReplacements());
    require(textOf(document) == bytes, "undo restores every byte");
}

void editAnyValue(Document& document, const QString& name, std::minstd_rand& random) {
    std::vector<TreePath> paths;
    const auto gather = [&](const TreePath& root, const Literal& value) {
        walk(value, [&](const Literal& /*each*/, const Way& way) {
            if (!way.steps().empty()) paths.push_back(root.followedBy(way.steps()));
            return paths.size() < 500;
        });
    };
    for (const NamedTree& tree : treesOf(document.contents())) gather(tree.path(), *tree.value);
    gather(TreePath::ofWelkinJson(), document.welkinJson());
    if (paths.empty()) return;
    const TreePath path = paths[random() % paths.size()];
    const TreePath parent = path.parent();
    const Literal value = random() % 4 == 0 ? Literal::ofText("it's \"]] $\\")
                                            : Literal::ofNumber(static_cast<double>(random() % 400) / 4);
    const auto what = random() % 6;
    TreeEdit edit(document);
    if (what == 0) edit.remove(path);
    if (what == 1) edit.exchange(parent, 0, 1);
    if (what == 2) edit.duplicate(parent, 0);
    if (what >= 3) edit.set(path, value);
    if (!edit.commit()) return;
    const auto reopened = documentOf(textOf(document), name);
    require(reopened->isReadable(), "an edit leaves the file readable");
    require(what < 3 || (reopened->valueAt(path) && saysTheSame(*reopened->valueAt(path), value)),
            "a patch reads back as the value set");
}

void literals(std::string_view bytes, const QString& name) {
    const auto document = documentOf(bytes, name);
    std::minstd_rand random = randomFor(bytes);
    requireSoundFindings(*document);
    if (!document->isReadable()) return;
    const Format& format = formats()[random() % formats().size()];
    if (const auto converted = convert(*document, format))
        require(makeDocument(format, {}, converted->bytes)->isReadable(), "a converted file is readable");
    if (const auto world = AmbientWorld::of(document->contents())) world->villageAt({}, world->weatherAt({}));
    editAnyValue(*document, name, random);
    if (presets::isAboutPresets(document->contents())) {
        const std::size_t index = random() % presets::configOf(document->contents()).presets.size();
        if (random() % 2 == 0 && presets::renamePreset(*document, index, "x1"))
            require(presets::configOf(document->contents()).presets.at(index).name == "x1",
                    "a preset takes its new name");
        if (random() % 2 == 0)
            std::ignore =
                random() % 2 == 0 ? presets::removePreset(*document, index) : presets::copyPreset(*document, index);
        if (document->set("presets.0.sky.visibility", {"777"}))
            require(presets::looksOf(document->contents())
                            .at(presets::configOf(document->contents()).presets[0].name)
                            .visibility == 777,
                    "a look takes its value");
    }
    requireUndone(*document, bytes);
}

void importAsDay(std::string_view bytes) {
    const auto document = documentOf("time 6:00 endtime weather endweather FirstInit");
    const auto setting = scenery::RealDaySetting::of(document->contents(), {});
    const auto archive = archive::readArchive(bytes, dateOf(setting.start));
    if (!archive || archive->stations.empty()) return;
    const archive::Station& station = archive->stations.back();
    scenery::RealDayChoice choice = scenery::RealDayChoice::usualFor(station);
    std::minstd_rand random = randomFor(bytes);
    for (auto&& isUsed : choice.isUsed) isUsed = random() % 8 != 0;
    const scenery::RealDayPlan plan = scenery::planDay(station, setting, choice);
    Seconds reached(0);
    for (const scenery::RealDayPlan::Key& key : plan.keys) {
        require(key.length >= Seconds(0) && key.time - key.length > reached, "the changes of a day do not overlap");
        reached = key.time;
    }
    const auto written = scenery::writeDay(*document, plan, scenery::TimedKeys::Refuse);
    require(written.has_value(), "a day can be written");
    require(*written == plan.keys.size(), "each key of a day changes something");
    require(!firstError(document->contents().diagnostics), "a written day has no error");
}

Outcome editAnyKey(Document& document, std::minstd_rand& random) {
    using namespace welkin::scenery;
    const std::vector<WeatherKey> keys = keysOf(document.contents());
    const Seconds time(random() % 4000);
    const Seconds length(random() % 900);
    if (keys.empty() || random() % 6 == 0) return addKey(document, time, length).map([](const KeyId&) {});
    const WeatherKey& key = keys[random() % keys.size()];
    switch (random() % 6) {
    case 0: return moveKey(document, key.id, time);
    case 1: return setKeyLength(document, key.id, length);
    case 2: return copyKey(document, key.id, time).map([](const KeyId&) {});
    case 3: return deleteKey(document, key.id);
    default: break;
    }
    Conditions wanted = key.weather;
    wanted.clouds.resize(random() % (maxCloudLayers + 1));
    for (CloudLayer& layer : wanted.clouds)
        layer = typicalLayer(genera.at(random() % genera.size()).genus, static_cast<Fraction>(1 + random() % 8) / 8);
    return editKey(document, key.id, [&](EditableSky& target) { return target.setWeather(wanted); }).map([&] {
        require(sameClouds(findKey(documentOf(textOf(document))->contents(), key.id)->weather, wanted),
                "a key reads back with its clouds");
    });
}

void editKeys(Document& document, std::minstd_rand& random) {
    for (int count = 0; count < 3; ++count) {
        const std::string before = textOf(document);
        if (!editAnyKey(document, random)) require(textOf(document) == before, "a refusal changes nothing");
    }
    requireSoundFindings(document);
}

} // namespace

void scenery(std::string_view bytes) {
    const auto document = documentOf(bytes);
    std::minstd_rand random = randomFor(bytes);
    requireSoundFindings(*document);
    Conditions wanted = test::meant(*document);
    const Field field = std::array{Field::Visibility, Field::FogThickness, Field::WindSpeed, Field::Seed}[random() % 4];
    setValue(wanted, field, static_cast<float>(10 + random() % 90));
    if (!wanted.clouds.empty() && random() % 2 == 0) wanted.clouds[0].density = 2;
    if (test::changeWeather(*document, [&](Conditions& now) { now = wanted; }))
        require(sameConditions(test::meant(*documentOf(textOf(*document))), wanted),
                "a patch reads back as the value set");
    const Conditions meant = test::meant(*document);
    repairAll(*document);
    require(sameConditions(test::meant(*document), meant), "repairs keep the meaning");
    editKeys(*document, random);
    requireUndone(*document, bytes);
}

void metar(std::string_view bytes) {
    const auto repaired = metar::repairReport(bytes);
    metar::explainReport(fromUtf8(bytes));
    const auto document = documentOf("weather endweather");
    if (document->editSky([&](EditableSky& target) { return target.setReport(bytes); }))
        require(sameConditions(test::meant(*document), test::asGame(*documentOf(textOf(*document)))),
                "the game reads a written report as it was meant");
    require(metar::readReport(repaired.text) == repaired.report, "a repaired report reads as it was meant");
    importAsDay(bytes);
}

void script(std::string_view bytes) {
    literals(bytes, "a.ts");
}

void lua(std::string_view bytes) {
    literals(bytes, "config.lua");
    std::ignore = scripting::readManifest(bytes);
}

void json(std::string_view bytes) {
    literals(bytes, "a.welkin");
    if (const auto shot = decodeShot(bytes))
        require(decodeShot(encodeShot(*shot)).has_value(), "a Moment can be passed on");
}

} // namespace welkin::fuzz
