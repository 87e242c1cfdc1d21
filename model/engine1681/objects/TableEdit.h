#pragma once

#include "model/document/Document.h"
#include "model/engine1681/ambient/WeatherTable.h"

namespace welkin::ambient {

/// A weather table of a document, as it stood before an edit.
struct NamedTable {
    std::string name;
    WeatherTable table;
};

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
Outcome addEntry(Document& document, const std::string& list, std::size_t index, const WeatherEntry& entry);
Outcome removeEntry(Document& document, const std::string& list, std::size_t index);
Outcome exchangeEntries(Document& document, const std::string& list, std::size_t one, std::size_t other);

Literal writtenEntry(const WeatherEntry& entry);

} // namespace welkin::ambient
