#include "model/engine1681/objects/TableEdit.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/text/FreeName.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "model/tree/Shares.h"

#include <cmath>

namespace welkin::ambient {
namespace {

std::string freeKey(const std::string& stem, const Literal* object) {
    return freeName(stem, [=](const std::string& key) { return object && object->member(key); });
}

/// From the back, so that a removal moves none of the others.
template <typename Visit>
void forEachMention(const NamedTable& named, const std::string& place, Visit visit) {
    for (const SharedSky& sky : named.table.skies)
        for (std::size_t index = sky.places.size(); index-- > 0;)
            if (sky.places[index] == place) visit(sky, named.skyPath(sky.id) / "places" / index);
}

void leaveSkies(TreeEdit& edit, const NamedTable& table, const std::string& place,
                const std::optional<std::string>& except = {}) {
    forEachMention(table, place, [&](const SharedSky& sky, const TreePath& mention) {
        if (sky.id != except) edit.remove(mention);
    });
}

Literal writtenRange(IntensityRange range) {
    return Literal::array({Literal::ofNumber(range.low), Literal::ofNumber(range.high)});
}

} // namespace

Literal writtenEntry(const WeatherEntry& entry) {
    Literal written =
        Literal::object({Literal::ofText(entry.kind).named("kind"), Literal::ofNumber(entry.weight).named("weight")});
    if (entry.intensity) written.children.push_back(writtenRange(*entry.intensity).named("intensity"));
    return written;
}

Literal writtenTable(const WeatherTable& table) {
    Literal places = Literal::object().named("places");
    for (const WeatherPlace& place : table.places) {
        Literal& entries = places.children.emplace_back(Literal::array().named(place.name));
        std::ranges::transform(place.entries, std::back_inserter(entries.children), writtenEntry);
    }
    return Literal::object({Literal::ofNumber(table.slot.count()).named("slotMs"),
                            Literal::ofNumber(table.fade.count()).named("fadeMs"), places});
}

Outcome setSlot(Document& document, const NamedTable& table, Milliseconds slot) {
    return TreeEdit(document).set(table.slotPath(), Literal::ofNumber(std::round(slot.count()))).commit();
}

Outcome setFade(Document& document, const NamedTable& table, Milliseconds fade) {
    return TreeEdit(document).set(table.fadePath(), Literal::ofNumber(std::round(fade.count()))).commit();
}

Result<std::string> addPlace(Document& document, const NamedTable& table) {
    const std::string name = freeKey("place", document.valueAt(table.path() / "places"));
    return TreeEdit(document)
        .set(table.placePath(name), Literal::array({writtenEntry({std::string(clearKind), 1})}))
        .commit()
        .map([&] { return std::string(name); });
}

Result<std::string> addSky(Document& document, const NamedTable& table, const std::string& place) {
    const std::string name = freeKey("sky", document.valueAt(table.path() / "skies"));
    Literal entries = Literal::array().named("entries");
    for (const WeatherEntry& each : table.table.place(place)->entries)
        entries.children.push_back(writtenEntry({each.kind, each.weight}));
    TreeEdit edit(document);
    leaveSkies(edit, table, place);
    edit.set(table.skyPath(name), Literal::object({Literal::array({Literal::ofText(place)}).named("places"), entries}));
    return edit.commit().map([&] { return std::string(name); });
}

Outcome renamePlace(Document& document, const NamedTable& table, const std::string& place, const std::string& name) {
    TreeEdit edit(document);
    edit.rename(table.placePath(place), name);
    forEachMention(table, place, [&](const SharedSky& /*sky*/, const TreePath& mention) {
        edit.set(mention, Literal::ofText(name));
    });
    // Its backdrop and lamps go with it, unless a former place of the new name has left its own.
    if (document.valueAt(sceneryPath(place)) && !document.valueAt(sceneryPath(name)))
        edit.rename(sceneryPath(place), name);
    return edit.commit();
}

Outcome removePlace(Document& document, const NamedTable& table, const std::string& place) {
    TreeEdit edit(document);
    leaveSkies(edit, table, place);
    return edit.remove(table.placePath(place)).commit();
}

Outcome putUnderSky(Document& document, const NamedTable& table, const std::string& place,
                    const std::optional<std::string>& sky) {
    TreeEdit edit(document);
    leaveSkies(edit, table, place, sky);
    const auto wanted =
        std::ranges::find(table.table.skies, sky, [](const SharedSky& each) { return std::optional(each.id); });
    if (wanted != table.table.skies.end() && std::ranges::count(wanted->places, place) == 0)
        edit.insert(table.skyPath(wanted->id) / "places", wanted->places.size(), Literal::ofText(place));
    return edit.commit();
}

Outcome renameSky(Document& document, const NamedTable& table, const std::string& sky, const std::string& name) {
    return TreeEdit(document).rename(table.skyPath(sky), name).commit();
}

Outcome removeSky(Document& document, const NamedTable& table, const std::string& sky) {
    return TreeEdit(document).remove(table.skyPath(sky)).commit();
}

Outcome addEntry(Document& document, const TreePath& list, std::size_t index, const WeatherEntry& entry) {
    return TreeEdit(document).insert(list, index, writtenEntry(entry)).commit();
}

Outcome removeEntry(Document& document, const TreePath& list, std::size_t index) {
    return TreeEdit(document).remove(list / index).commit();
}

Outcome exchangeEntries(Document& document, const TreePath& list, std::size_t one, std::size_t other) {
    return TreeEdit(document).exchange(list, one, other).commit();
}

Outcome setEntryKind(Document& document, const TreePath& list, std::size_t index, const std::string& kind) {
    return TreeEdit(document).set(list / index / "kind", Literal::ofText(kind)).commit();
}

Outcome setEntryWeight(Document& document, const TreePath& list, std::size_t index, double weight) {
    return TreeEdit(document).set(list / index / "weight", Literal::ofNumber(weight)).commit();
}

Outcome setEntryShare(Document& document, const TreePath& list, std::size_t index, double share) {
    const Literal* entries = document.valueAt(list);
    if (!entries || index >= entries->children.size())
        return refuse(EditCode::UnknownKey, {excerptOf((list / index).text())});
    double others = 0;
    for (std::size_t other = 0; other < entries->children.size(); ++other) {
        const Literal* weight = entries->children[other].member("weight", Literal::Kind::Number);
        if (!weight)
            return refuse(TreeCode::ValueNotFixed, {excerptOf((list / other / "weight").text())},
                          entries->children[other].use);
        if (other != index) others += weight->number;
    }
    return weightForShare(share, {.fixed = others, .perWeight = 1}).and_then([&](double weight) {
        return setEntryWeight(document, list, index, weight);
    });
}

Outcome setEntryIntensity(Document& document, const TreePath& list, std::size_t index, IntensityRange range) {
    return TreeEdit(document).set(list / index / "intensity", writtenRange(range)).commit();
}

} // namespace welkin::ambient
