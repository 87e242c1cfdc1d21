#pragma once

#include "model/document/Document.h"
#include "model/engine1681/ambient/WeatherTable.h"

namespace welkin::ambient {

/// A weather table of a document, as it stood before an edit.
struct NamedTable {
    std::string name;
    WeatherTable table;

    TreePath path() const { return TreePath::ofTree(name); }
    TreePath slotPath() const { return path() / "slotMs"; }
    TreePath fadePath() const { return path() / "fadeMs"; }
    /// That of its list of entries.
    TreePath placePath(const std::string& place) const { return path() / "places" / place; }
    TreePath skyPath(const std::string& sky) const { return path() / "skies" / sky; }
    TreePath skyEntriesPath(const std::string& sky) const { return skyPath(sky) / "entries"; }
};

// Each is written in whole milliseconds.
Outcome setSlot(Document& document, const NamedTable& table, Milliseconds slot);
Outcome setFade(Document& document, const NamedTable& table, Milliseconds fade);

/// Each returns the name, which is one that was free.
Result<std::string> addPlace(Document& document, const NamedTable& table);
/// Over one place, and with that place's list.
Result<std::string> addSky(Document& document, const NamedTable& table, const std::string& place);

/// The skies that name it follow.
Outcome renamePlace(Document& document, const NamedTable& table, const std::string& place, const std::string& name);
Outcome removePlace(Document& document, const NamedTable& table, const std::string& place);
/// Takes a place out of every other sky. With no `sky`, its own list decides.
Outcome putUnderSky(Document& document, const NamedTable& table, const std::string& place,
                    const std::optional<std::string>& sky);

Outcome renameSky(Document& document, const NamedTable& table, const std::string& sky, const std::string& name);
Outcome removeSky(Document& document, const NamedTable& table, const std::string& sky);

// `list` is the path of a place's or a sky's entries.
Outcome addEntry(Document& document, const TreePath& list, std::size_t index, const WeatherEntry& entry);
Outcome removeEntry(Document& document, const TreePath& list, std::size_t index);
Outcome exchangeEntries(Document& document, const TreePath& list, std::size_t one, std::size_t other);
Outcome setEntryKind(Document& document, const TreePath& list, std::size_t index, const std::string& kind);
Outcome setEntryWeight(Document& document, const TreePath& list, std::size_t index, double weight);
/// Gives it the weight that makes it that fraction of its list. The other weights stay.
Outcome setEntryShare(Document& document, const TreePath& list, std::size_t index, double share);
Outcome setEntryIntensity(Document& document, const TreePath& list, std::size_t index, IntensityRange range);

Literal writtenEntry(const WeatherEntry& entry);
/// Without its skies.
Literal writtenTable(const WeatherTable& table);

} // namespace welkin::ambient
