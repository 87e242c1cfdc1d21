#include "model/engine1681/objects/TableEdit.h"

#include "model/base/text/FreeName.h"
#include "model/document/TreeEdit.h"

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
            if (sky.places[index] == place)
                visit(sky, named.name + ".skies." + sky.id + ".places", std::to_string(index));
}

void leaveSkies(TreeEdit& edit, const NamedTable& table, const std::string& place,
                const std::optional<std::string>& except = {}) {
    forEachMention(table, place, [&](const SharedSky& sky, const std::string& list, const std::string& index) {
        if (sky.id != except) edit.remove(list, index);
    });
}

} // namespace

Literal writtenEntry(const WeatherEntry& entry) {
    Literal written =
        Literal::object({Literal::ofText(entry.kind).named("kind"), Literal::ofNumber(entry.weight).named("weight")});
    if (const auto range = entry.intensity)
        written.children.push_back(
            Literal::array({Literal::ofNumber(range->low), Literal::ofNumber(range->high)}).named("intensity"));
    return written;
}

Result<std::string> addPlace(Document& document, const NamedTable& table) {
    const std::string places = table.name + ".places";
    const std::string name = freeKey("place", document.valueAt(places));
    return TreeEdit(document)
        .setMember(places, Literal::array().named(name))
        .insert(places + '.' + name, 0, writtenEntry({std::string(clearKind), 1}))
        .commit()
        .map([&] { return std::string(name); });
}

Result<std::string> addSky(Document& document, const NamedTable& table, const std::string& place) {
    const std::string skies = table.name + ".skies";
    const std::string name = freeKey("sky", document.valueAt(skies));
    Literal entries = Literal::array().named("entries");
    for (const WeatherEntry& each : table.table.place(place)->entries)
        entries.children.push_back(writtenEntry({each.kind, each.weight}));
    TreeEdit edit(document);
    leaveSkies(edit, table, place);
    edit.setMember(skies,
                   Literal::object({Literal::array({Literal::ofText(place)}).named("places"), entries}).named(name));
    return edit.commit().map([&] { return std::string(name); });
}

Outcome renamePlace(Document& document, const NamedTable& table, const std::string& place, const std::string& name) {
    TreeEdit edit(document);
    edit.rename(table.name + ".places", place, name);
    forEachMention(table, place, [&](const SharedSky& /*sky*/, const std::string& list, const std::string& index) {
        edit.setMember(list, Literal::ofText(name).named(index));
    });
    return edit.commit();
}

Outcome removePlace(Document& document, const NamedTable& table, const std::string& place) {
    TreeEdit edit(document);
    leaveSkies(edit, table, place);
    return edit.remove(table.name + ".places", place).commit();
}

Outcome putUnderSky(Document& document, const NamedTable& table, const std::string& place,
                    const std::optional<std::string>& sky) {
    TreeEdit edit(document);
    leaveSkies(edit, table, place, sky);
    const auto wanted =
        std::ranges::find(table.table.skies, sky, [](const SharedSky& each) { return std::optional(each.id); });
    if (wanted != table.table.skies.end() && std::ranges::count(wanted->places, place) == 0)
        edit.insert(table.name + ".skies." + wanted->id + ".places", wanted->places.size(), Literal::ofText(place));
    return edit.commit();
}

Outcome renameSky(Document& document, const NamedTable& table, const std::string& sky, const std::string& name) {
    return TreeEdit(document).rename(table.name + ".skies", sky, name).commit();
}

Outcome removeSky(Document& document, const NamedTable& table, const std::string& sky) {
    return TreeEdit(document).remove(table.name + ".skies", sky).commit();
}

Outcome addEntry(Document& document, const std::string& list, std::size_t index, const WeatherEntry& entry) {
    return TreeEdit(document).insert(list, index, writtenEntry(entry)).commit();
}

Outcome removeEntry(Document& document, const std::string& list, std::size_t index) {
    return TreeEdit(document).remove(list, std::to_string(index)).commit();
}

Outcome exchangeEntries(Document& document, const std::string& list, std::size_t one, std::size_t other) {
    return TreeEdit(document).exchange(list, one, other).commit();
}

} // namespace welkin::ambient
